package dev.macroc.warehouse;

import dev.macroc.Approved;
import dev.macroc.TestProject;
import dev.macroc.project.ProjectFile;
import dev.macroc.project.yaml.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the model {@code it} of each case under {@code warehouse/}, and pins what is printed. A
 * key with a dot in it is a file, which is laid over those of {@code common.yml}.
 */
class WarehouseTest {
  private static final Yaml COMMON =
      ProjectFile.at(TestProject.resource("warehouse/common.yml")).yaml();

  @ParameterizedTest
  @ValueSource(strings = {"relations", "columns", "queries", "fixtures"})
  void answersAreAsApproved(String topic, @TempDir Path scratch) throws IOException {
    Path cases = TestProject.resource("warehouse/" + topic + ".yml");
    StringBuilder transcript = new StringBuilder();
    for (Yaml example : ProjectFile.at(cases).yaml().items()) {
      TestProject project = write(example, Files.createTempDirectory(scratch, "project"));
      transcript.append("==== ").append(example.require("about").string()).append('\n');
      for (String dialect :
          example.has("dialects") ? example.get("dialects").strings() : List.of("duckdb")) {
        transcript.append(run(example, project, dialect));
      }
      transcript.append('\n');
    }
    Approved.verify(cases, transcript.toString());
  }

  private static TestProject write(Yaml example, Path folder) {
    TestProject project = new TestProject(folder);
    COMMON.overlaid(example).entries().entrySet().stream()
        .filter(entry -> entry.getKey().toString().contains("."))
        .forEach(file -> project.write(file.getKey().toString(), file.getValue().string()));
    return project.write("models/it.sql", example.get("it").stringOr("select 1"));
  }

  private static String run(Yaml example, TestProject project, String dialect) {
    List<String> args =
        new ArrayList<>(
            List.of(example.get("command").stringOr("compile"), "-s", "it", "--dialect", dialect));
    example
        .get("args")
        .strings()
        .forEach(arg -> args.add(arg.replace("PROJECT", project.root().toString())));
    TestProject.Outcome outcome = project.run(args, Map.of());
    return outcome.out()
        + outcome.err()
        + (outcome.exit() == 0 ? "" : "exit " + outcome.exit() + "\n");
  }
}
