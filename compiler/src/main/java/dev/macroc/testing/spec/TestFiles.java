package dev.macroc.testing.spec;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.Workspace;
import dev.macroc.project.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The files under {@code macro_tests/}.
 *
 * @param histories the files that have {@code steps}
 * @param faults one for each file or test that cannot be read; the rest are still here
 */
public record TestFiles(
    List<MacroTest> macroTests, List<ProjectFile> histories, List<Diagnostic> faults) {

  public static TestFiles read(Workspace workspace) {
    Map<String, MacroTest> tests = new LinkedHashMap<>();
    List<ProjectFile> histories = new ArrayList<>();
    List<Diagnostic> faults = new ArrayList<>();
    for (ProjectFile file : workspace.list(Path.of("macro_tests"))) {
      String path = file.path().toLowerCase(Locale.ROOT);
      if (path.endsWith(".yml") || path.endsWith(".yaml")) {
        try {
          if (file.yaml().entries().containsKey("steps")) {
            histories.add(file);
          } else {
            entries(file.yaml()).forEach(entry -> add(entry, tests, faults));
          }
        } catch (Fault fault) {
          faults.add(fault.diagnostic());
        }
      }
    }
    return new TestFiles(List.copyOf(tests.values()), histories, faults);
  }

  /** As in dbt's own files, {@code anchors} is a place to define what several entries share. */
  private static List<Yaml> entries(Yaml file) {
    return file.allowOnly("macro_tests", "steps", "anchors", "version").get("macro_tests").items();
  }

  private static void add(Yaml entry, Map<String, MacroTest> tests, List<Diagnostic> faults) {
    try {
      MacroTest test = MacroTestReader.read(entry);
      // Names are those of files, and many file systems ignore case.
      MacroTest earlier = tests.putIfAbsent(test.name().toLowerCase(Locale.ROOT), test);
      if (earlier != null) {
        faults.add(
            Diagnostic.error("duplicate-test", "two macro tests are named '" + test.name() + "'")
                .at(test.span())
                .note("the other is at " + earlier.span()));
      }
    } catch (Fault fault) {
      faults.add(fault.diagnostic());
    }
  }
}
