package dev.macroc.warehouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.cli.Console;
import dev.macroc.cli.Main;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.yaml.Yaml;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.approvaltests.Approvals;
import org.approvaltests.reporters.QuietReporter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the command line on the small projects of {@code warehouse/cases.yml}. */
class WarehouseTest {
  private static final Path DATA = Path.of("src/test/resources/warehouse");
  private static final Yaml CASES = ProjectFile.at(DATA.resolve("cases.yml")).yaml();
  private static final Yaml COMMON = ProjectFile.at(DATA.resolve("common.yml")).yaml();

  static List<Object> topics() {
    return List.copyOf(CASES.entries().keySet());
  }

  @ParameterizedTest
  @MethodSource("topics")
  void answers(String topic, @TempDir Path folder) throws IOException {
    StringBuilder transcript = new StringBuilder();
    for (Yaml example : CASES.get(topic).items()) {
      Path project = write(example, Files.createTempDirectory(folder, "project"));
      transcript.append("==== ").append(example.require("about").string()).append('\n');
      for (String dialect :
          example.has("dialects") ? example.get("dialects").strings() : List.of("duckdb")) {
        transcript.append(run(example, project, dialect));
      }
      transcript.append('\n');
    }
    Approvals.verify(
        transcript.toString(),
        Approvals.NAMES.withParameters(topic).withReporter(new QuietReporter()));
  }

  /** A key with a dot in it names a file. */
  private static Path write(Yaml example, Path project) throws IOException {
    Yaml model = example.get("it").or(Yaml.of("select 1", example.span()));
    for (Map.Entry<Object, Yaml> file :
        COMMON.overlaid(example).with("models/it.sql", model).entries().entrySet()) {
      if (file.getKey().toString().contains(".")) {
        Path path = project.resolve(file.getKey().toString());
        Files.createDirectories(path.getParent());
        Files.writeString(path, file.getValue().string());
      }
    }
    return project;
  }

  private static String run(Yaml example, Path project, String dialect) {
    String folder = project.toString();
    List<String> args =
        new ArrayList<>(List.of(example.get("command").stringOr("compile"), "-s", "it"));
    args.addAll(List.of("--dialect", dialect, "--project-dir", folder, "--profiles-dir", folder));
    example.get("args").strings().forEach(arg -> args.add(arg.replace("PROJECT", folder)));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    PrintStream stream = new PrintStream(output, true, UTF_8);
    int exit =
        Main.run(args, new Console(InputStream.nullInputStream(), stream, stream, Map.of(), false));
    return output.toString(UTF_8) + (exit == 0 ? "" : "exit " + exit + "\n");
  }
}
