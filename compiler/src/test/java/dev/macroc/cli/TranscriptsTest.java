package dev.macroc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.macroc.Approved;
import dev.macroc.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each file under {@code transcripts} holds some command lines, and then a project. What the
 * commands print and write is pinned beside it.
 */
class TranscriptsTest {
  static List<Path> inputs() throws IOException {
    try (Stream<Path> files = Files.list(TestProject.resource("transcripts"))) {
      return files.filter(file -> file.toString().endsWith(".case")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void isAsApproved(Path input, @TempDir Path scratch) throws IOException {
    Approved.verify(input, transcript(Files.readString(input), scratch));
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void isTheSameWithByteOrderMarksAndCrlf(Path input, @TempDir Path clean, @TempDir Path windows)
      throws IOException {
    String text = Files.readString(input);
    String saved =
        text.replaceAll("(?m)^=== .*\n", "$0\uFEFF")
            .replace("\n", "\r\n")
            .replace("\uFEFF===", "\uFEFF\r\n===");

    assertThat(transcript(saved, windows).replace("\r", "")).isEqualTo(transcript(text, clean));
  }

  private static String transcript(String input, Path scratch) {
    TestProject project = TestProject.of(input, scratch);
    StringBuilder transcript = new StringBuilder();
    for (String line :
        input
            .lines()
            .takeWhile(each -> !each.startsWith("==="))
            .filter(each -> each.startsWith("$ "))
            .toList()) {
      transcript.append(line).append('\n').append(run(line.substring(2), project)).append('\n');
    }
    return transcript.toString();
  }

  private static String run(String line, TestProject project) {
    List<String> words = TestProject.words(line);
    if (words.get(0).equals("find")) {
      return project.files(words.get(1)).keySet().stream()
          .map(path -> path + "\n")
          .collect(Collectors.joining());
    }
    int command = words.indexOf("macroc");
    Map<String, String> variables =
        words.subList(0, command).stream()
            .map(word -> word.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    TestProject.Outcome outcome = project.run(words.subList(command + 1, words.size()), variables);
    return outcome.out()
        + outcome.err()
        + (outcome.exit() == 0 ? "" : "[exit " + outcome.exit() + "]\n");
  }
}
