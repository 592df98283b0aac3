package dev.macroc.testing;

import static java.util.stream.Collectors.joining;

import dev.macroc.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs macroc, and the few other commands that a walk-through needs, in a project's folder. */
record Shell(Path folder, Map<String, String> environment) {
  Shell(Path folder) {
    this(folder, Map.of("HOME", "/home/someone"));
  }

  void write(String path, String text) {
    new TestProject(folder).write(path, text);
  }

  /** What a command prints, and then its exit code if that is not 0. */
  String run(String command) throws IOException {
    List<String> words = List.of(command.replace("$PWD", folder.toString()).split(" ", 0));
    String path = words.get(1);
    return switch (words.get(0)) {
      case "macroc" -> macroc(words.subList(1, words.size()));
      case "cat" -> Files.readString(folder.resolve(path));
      case "find" ->
          new TestProject(folder)
              .files(path).keySet().stream()
                  .map(file -> path + "/" + file + "\n")
                  .collect(joining());
      case "rm" -> {
        Files.delete(folder.resolve(path));
        yield "";
      }
      default -> throw new IllegalArgumentException(command);
    };
  }

  private String macroc(List<String> arguments) {
    TestProject.Outcome outcome = new TestProject(folder).run(arguments, environment);
    return outcome.err()
        + outcome.out().replace(folder + "/", "")
        + (outcome.exit() == 0 ? "" : "[exit " + outcome.exit() + "]\n");
  }
}
