package dev.macroc.cli;

import dev.macroc.CheckResult;
import dev.macroc.Macroc;
import dev.macroc.Options;
import dev.macroc.dialect.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Finds the SQL that the warehouse would reject, and the line that wrote it.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  macroc check",
      "  macroc check -s orders+ --dialect snowflake,bigquery",
      "  macroc check --format sarif > macroc.sarif"
    })
final class CheckCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    SARIF
  }

  private final Console console;

  @Mixin final SelectionFlags nodes = new SelectionFlags();

  @Option(
      names = "--dialect",
      arity = "1..*",
      split = ",",
      paramLabel = "NAME",
      description =
          "Any of duckdb, postgres, redshift, snowflake, bigquery and spark."
              + " Default: those of macroc.yml, or else the target's.")
  List<Dialect> dialects = new ArrayList<>();

  @Mixin final ProjectFlags project = new ProjectFlags();
  @Mixin final WarehouseFlags warehouse = new WarehouseFlags();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json or sarif.")
  Format format = Format.TEXT;

  @Mixin final OutputFlags output = new OutputFlags();

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Reporter reporter = new Reporter(console, output.quiet);
    Options options = warehouse.applyTo(project.options(console)).progress(reporter::progress);
    List<CheckResult> results =
        projects(options, reporter).stream().map(each -> each.check(nodes.selection())).toList();
    reporter.logs(results.get(0).result().logs());
    CheckReport report = new CheckReport(results);
    switch (format) {
      case JSON -> console.out().println(report.json());
      case SARIF -> console.out().println(Sarif.of(report.diagnostics()));
      case TEXT -> {
        reporter.diagnostics(report.diagnostics());
        report.summary().forEach(reporter::say);
      }
    }
    return results.stream().allMatch(each -> each.result().succeeded()) ? 0 : Main.FAULT;
  }

  /** The project, once for each dialect. A target that is asked for outranks macroc.yml. */
  private List<Macroc> projects(Options options, Reporter reporter) {
    List<Dialect> chosen = dialects;
    if (chosen.isEmpty()) {
      Macroc usual = options.open();
      chosen = project.target == null ? usual.configuredDialects() : List.of();
      if (chosen.isEmpty()) {
        return List.of(reporter.opened(usual));
      }
    }
    return chosen.stream().distinct().map(dialect -> options.dialect(dialect).open()).toList();
  }
}
