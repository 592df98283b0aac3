package dev.macroc.cli;

import dev.macroc.Macroc;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.simulate.SimulatedTable;
import dev.macroc.simulate.Simulation;
import dev.macroc.simulate.TableText;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Runs nodes through a history of source data on embedded DuckDB, and shows the tables.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  macroc simulate history.yml",
      "  macroc simulate history.yml -s orders_history --format json"
    })
final class SimulateCommand implements Callable<Integer> {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Console console;

  @Parameters(paramLabel = "FILE", description = "The history: what the sources hold at each step.")
  Path history = Path.of("");

  @Mixin final SelectionFlags nodes = new SelectionFlags();

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "A simulation always uses duckdb, which needs no profile.")
  @Nullable Dialect dialect;

  @Mixin final ProjectFlags project = new ProjectFlags();

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "The most rows of each table to show as text. Default: 40. All: -1.")
  int limit = 40;

  @Option(names = "--last", description = "Shows the tables of the last step alone, as text.")
  boolean lastOnly;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  OutputFlags.Format format = OutputFlags.Format.TEXT;

  @Mixin final OutputFlags output = new OutputFlags();

  SimulateCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Reporter reporter = new Reporter(console, output.quiet);
    Macroc macroc = reporter.open(project.options(console).dialect(dialect));
    if (macroc.dialect() != Dialect.DUCKDB) {
      reporter.say(
          "The target is "
              + macroc.dialect()
              + ", but a simulation compiles for duckdb and runs there.");
    }
    Simulation.Outcome outcome = macroc.simulate(history, nodes.selection());
    List<Simulation.Step> steps = outcome.steps();
    for (int i = 0; i < steps.size(); i++) {
      reporter.logs(steps.get(i).logs());
      console.flush();
      if (format == OutputFlags.Format.TEXT && (!lastOnly || i == steps.size() - 1)) {
        show(i + 1, steps.get(i));
      }
      reporter.diagnostics(steps.get(i).diagnostics());
    }
    if (format == OutputFlags.Format.JSON) {
      console.out().println(JsonValues.text(json(outcome)));
    }
    return outcome.succeeded() ? 0 : Main.FAULT;
  }

  private void show(int number, Simulation.Step step) {
    TableText text = new TableText(limit < 0 ? Integer.MAX_VALUE : limit);
    console.out().print("== Step " + number + ", at " + TIME.format(step.now()) + "\n\n");
    step.tables().forEach((name, table) -> console.out().print(text.format(name, table) + "\n"));
    console.flush();
  }

  private static Dict json(Simulation.Outcome outcome) {
    return Dict.of(
        "steps", outcome.steps().stream().map(SimulateCommand::json).toList(),
        "diagnostics", outcome.diagnostics().stream().map(JsonReport::diagnostic).toList());
  }

  private static Dict json(Simulation.Step step) {
    Dict tables = new Dict();
    step.tables().forEach((name, table) -> tables.put(name, json(table)));
    return Dict.of("tables", tables);
  }

  private static Dict json(SimulatedTable table) {
    return Dict.of(
        "columns", table.columnNames(),
        "rows",
            table.rows().stream()
                .map(row -> row.values().stream().map(Py::orNone).toList())
                .toList());
  }
}
