package dev.macroc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.TestProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each command that the manual gives for one of the worked projects, on a copy of them. */
class DocumentedCommandsTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^(?:\\$ )?(?:\\./)?macroc (.*--project-dir fixtures/.*?)(\\s+# .*)?$");

  /** The one documented command that is meant to fail. */
  private static final String SHOWS_FAULTS = "show_faults";

  @TempDir static Path copy;

  static List<String> commands() {
    TestProject.copy(ROOT.resolve("fixtures"), copy.resolve("fixtures"));
    TestProject.copy(ROOT.resolve("golden"), copy.resolve("golden"));
    return Stream.of(ROOT.resolve("README.md"), ROOT.resolve("docs"), ROOT.resolve("fixtures"))
        .flatMap(DocumentedCommandsTest::pages)
        .flatMap(page -> COMMAND.matcher(page).results())
        .map(command -> command.group(1))
        .distinct()
        .sorted()
        .toList();
  }

  private static Stream<String> pages(Path place) {
    try (Stream<Path> files = Files.walk(place)) {
      List<String> pages = new ArrayList<>();
      for (Path file : files.filter(path -> path.toString().endsWith(".md")).toList()) {
        pages.add(Files.readString(file));
      }
      return pages.stream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @MethodSource("commands")
  void runs(String command) {
    List<String> words =
        TestProject.words(command).stream()
            .map(
                word -> word.matches("(fixtures|golden)/.*") ? copy.resolve(word).toString() : word)
            .toList();

    TestProject.Outcome outcome =
        new TestProject(Path.of(words.get(words.indexOf("--project-dir") + 1)))
            .run(words, Map.of());

    assertThat(outcome.exit())
        .as(outcome.out() + outcome.err())
        .isEqualTo(command.contains(SHOWS_FAULTS) ? 1 : 0);
    assertThat(outcome.out() + outcome.err()).isNotBlank();
  }

  @Test
  void everyCommandHasHelpAndCompletion() {
    TestProject nowhere = new TestProject(copy);
    String completion = nowhere.run("completion").out();
    for (String command : List.of("compile", "ls", "check", "plan", "simulate", "test")) {
      assertThat(nowhere.run(command, "--help").out())
          .contains("Usage: macroc " + command, "Example");
      assertThat(completion).contains("_picocli_macroc_" + command);
    }
  }
}
