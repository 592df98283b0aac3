package dev.macroc;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** From the top. A package may use only those in the rows below its own. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("cli", "lsp", "junit"),
          List.of(""),
          List.of("testing"),
          List.of("check", "simulate"),
          List.of("compile"),
          List.of("warehouse"),
          List.of("project", "sql"),
          List.of("jinja", "dialect"),
          List.of("diagnostic"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Macroc.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachPackageUsesOnlyTheRowsBelowIt() {
    List<String> notBelow = new ArrayList<>();
    for (List<String> row : ROWS) {
      notBelow.addAll(row);
      for (String name : row) {
        // The command line starts the language server, so it alone may look sideways.
        String[] forbidden =
            notBelow.stream()
                .filter(other -> !other.equals(name) && !name.equals("cli"))
                .map(ArchitectureTest::pattern)
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(pattern(name))
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .allowEmptyShould(true)
            .check(CLASSES);
      }
    }
  }

  @Test
  void jinjavasExpressionLanguageIsNeverEntered() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("com.hubspot.jinjava.el..", "jinjava.de.odysseus..")
        .check(CLASSES);
  }

  private static String pattern(String name) {
    return name.isEmpty() ? "dev.macroc" : "dev.macroc." + name + "..";
  }
}
