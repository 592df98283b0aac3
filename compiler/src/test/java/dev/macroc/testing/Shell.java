package dev.macroc.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.macroc.cli.Console;
import dev.macroc.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs macroc, and the few other commands that a walk-through needs, in a project's folder. */
record Shell(Path folder, Map<String, String> environment) {
  Shell(Path folder) {
    this(folder, Map.of("HOME", "/home/someone"));
  }

  void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  /** What a command prints, and then its exit code if that is not 0. */
  String run(String command) throws IOException {
    List<String> words = List.of(command.replace("$PWD", folder.toString()).split(" ", 0));
    String printed =
        switch (words.get(0)) {
          case "macroc" -> macroc(words.subList(1, words.size()), new ByteArrayOutputStream());
          case "cat" -> Files.readString(folder.resolve(words.get(1)));
          case "find" -> find(folder.resolve(words.get(1)));
          case "rm" -> {
            Files.delete(folder.resolve(words.get(1)));
            yield "";
          }
          default -> throw new IllegalArgumentException(command);
        };
    return printed.replace(folder + "/", "");
  }

  String macroc(List<String> arguments, ByteArrayOutputStream printed) {
    PrintStream out = new PrintStream(printed, true, UTF_8);
    Map<String, String> variables = new HashMap<>(environment);
    variables.put("DBT_PROJECT_DIR", folder.toString());
    int status =
        Main.run(arguments, new Console(InputStream.nullInputStream(), out, out, variables, false));
    return printed.toString(UTF_8) + (status == 0 ? "" : "[exit " + status + "]\n");
  }

  private static String find(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> file + "\n")
          .sorted()
          .collect(joining());
    }
  }
}
