package dev.macroc.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.macroc.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * The project comes from {@code tools/histories.py generate}, and dbt.json from its {@code run}.
 */
class RecordedHistoriesTest {
  @Test
  void randomHistoriesLeaveTheTablesThatDbtLeft() throws IOException {
    Path folder = TestProject.resource("histories");
    ObjectMapper json = new ObjectMapper();

    TestProject.Outcome outcome =
        new TestProject(folder.resolve("project"))
            .run("simulate", "macro_tests/history.yml", "--format", "json");

    assertThat(outcome.exit()).isZero();
    JsonNode recorded = json.readTree(folder.resolve("dbt.json").toFile()).findValue("steps");
    JsonNode simulated = json.readTree(outcome.out()).findValue("steps");
    assertThat(simulated).hasSameSizeAs(recorded);
    for (int step = 0; step < recorded.size(); step++) {
      JsonNode tables = simulated.get(step).get("tables");
      assertThat(tables).hasSameSizeAs(recorded.get(step).get("tables"));
      for (var expected : recorded.get(step).get("tables").properties()) {
        JsonNode table = tables.get(expected.getKey());
        String name = expected.getKey() + " after step " + (step + 1);
        assertThat(table.get("columns")).as(name).isEqualTo(expected.getValue().get("columns"));
        assertThat(table.get("rows"))
            .as(name)
            .containsExactlyInAnyOrderElementsOf(expected.getValue().get("rows"));
      }
    }
  }
}
