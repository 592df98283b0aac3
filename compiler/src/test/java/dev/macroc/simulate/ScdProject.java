package dev.macroc.simulate;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.macroc.TestProject;
import dev.macroc.compile.select.Selection;
import dev.macroc.dialect.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A project that uses the built-in scd package, and a history that a test builds up for it. */
final class ScdProject {
  private final String archive;
  private final List<Object> steps = new ArrayList<>();

  ScdProject(String archive) {
    this.archive = archive;
  }

  /** Adds a step that gives the rows of one table of the source {@code raw}. */
  ScdProject step(
      Map<String, String> vars,
      String table,
      List<String> columns,
      List<List<@Nullable String>> rows) {
    List<Object> dicts = new ArrayList<>();
    for (List<@Nullable String> row : rows) {
      Map<String, @Nullable String> dict = new HashMap<>();
      IntStream.range(0, columns.size()).forEach(i -> dict.put(columns.get(i), row.get(i)));
      dicts.add(dict);
    }
    Object given =
        Map.of("input", "source('raw', '" + table + "')", "columns", columns, "rows", dicts);
    steps.add(Map.of("vars", vars, "given", List.of(given)));
    return this;
  }

  /** The steps of a simulation, which must give no fault and no warning. */
  List<Simulation.Step> simulate() throws IOException {
    Path scratch = Files.createTempDirectory("macroc-scd");
    try {
      Simulation.Outcome outcome =
          TestProject.of(archive, scratch)
              .write("history.yml", new ObjectMapper().writeValueAsString(Map.of("steps", steps)))
              .options()
              .dialect(Dialect.DUCKDB)
              .open()
              .simulate(scratch.resolve("history.yml"), Selection.ALL);
      assertThat(outcome.diagnostics()).isEmpty();
      return outcome.steps();
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  /** Some of the columns of a node's table. */
  static List<List<@Nullable String>> rows(
      Map<String, SimulatedTable> tables, String node, List<String> columns) {
    SimulatedTable table = requireNonNull(tables.get(node));
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (SimulatedTable.Row row : table.rows()) {
      List<@Nullable String> values = new ArrayList<>();
      columns.forEach(column -> values.add(row.values().get(table.columnNames().indexOf(column))));
      rows.add(values);
    }
    return rows;
  }
}
