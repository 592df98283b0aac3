package dev.macroc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.cli.Console;
import dev.macroc.cli.Main;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project in a scratch folder, and the command line run on it. */
public record TestProject(Path root) {
  private static final Path RESOURCES = Path.of("src/test/resources");

  /** What a command printed, and its exit code. */
  public record Outcome(int exit, String out, String err) {}

  public static Path resource(String path) {
    return RESOURCES.resolve(path);
  }

  /** A command line's words, as a shell splits them. */
  public static List<String> words(String line) {
    return Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+")
        .matcher(line)
        .results()
        .map(word -> word.group().replaceFirst("^([\"'])(.*)\\1$", "$2"))
        .toList();
  }

  public static TestProject copy(Path source, Path scratch) {
    TestProject project = new TestProject(scratch);
    new TestProject(source).files("").forEach(project::write);
    return project;
  }

  /**
   * A project named {@code shop} from one text, in which each file starts with a line {@code ===
   * PATH}.
   */
  public static TestProject of(String archive, Path scratch) {
    TestProject project = new TestProject(scratch).write("dbt_project.yml", "name: shop\n");
    String[] files = archive.split("(?m)^=== ", -1);
    for (int i = 1; i < files.length; i++) {
      String[] parts = files[i].split("\\R", 2);
      project.write(parts[0], parts[1]);
    }
    return project;
  }

  public TestProject write(String path, String text) {
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text of every file below a folder, by its path from there. */
  public Map<String, String> files(String folder) {
    Map<String, String> files = new TreeMap<>();
    Path base = root.resolve(folder);
    try (Stream<Path> tree = Files.exists(base) ? Files.walk(base) : Stream.empty()) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(base.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  public Options options() {
    return Macroc.project(root).profilesDir(root).environment(Map.of());
  }

  public Outcome run(String... args) {
    return run(List.of(args), Map.of());
  }

  public Outcome run(List<String> args, Map<String, String> variables) {
    Map<String, String> environment =
        new HashMap<>(
            Map.of("DBT_PROJECT_DIR", root.toString(), "DBT_PROFILES_DIR", root.toString()));
    environment.putAll(variables);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            args,
            new Console(
                InputStream.nullInputStream(),
                new PrintStream(out, false, UTF_8),
                new PrintStream(err, false, UTF_8),
                environment,
                false));
    return new Outcome(
        exit, out.toString(UTF_8), err.toString(UTF_8).replace(root.toString(), "PROJECT"));
  }
}
