package dev.macroc.cli;

import dev.macroc.Options;
import dev.macroc.Result;
import dev.macroc.dialect.Dialect;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command over the selected nodes of a project, for one dialect. */
abstract class ProjectCommand implements Callable<Integer> {
  final Console console;

  @Mixin final SelectionFlags nodes = new SelectionFlags();

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "duckdb, postgres, redshift, snowflake, bigquery or spark. Needs no profile.")
  @Nullable Dialect dialect;

  @Mixin final ProjectFlags project = new ProjectFlags();
  @Mixin final WarehouseFlags warehouse = new WarehouseFlags();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  OutputFlags.Format format = OutputFlags.Format.TEXT;

  @Option(
      names = "--questions",
      description = "Lists what each node asked of the warehouse, and where the answers came from.")
  boolean questions;

  @Mixin final OutputFlags output = new OutputFlags();

  ProjectCommand(Console console) {
    this.console = console;
  }

  abstract Result execute(Options options, Reporter reporter);

  /** Prints the result as text. */
  abstract void show(Result result, Reporter reporter);

  @Override
  public Integer call() {
    Reporter reporter = new Reporter(console, output.quiet);
    return report(execute(options(reporter), reporter), reporter);
  }

  Options options(Reporter reporter) {
    return warehouse
        .applyTo(project.options(console))
        .dialect(dialect)
        .progress(reporter::progress);
  }

  /** Prints a result in the chosen format, and gives the exit code. */
  int report(Result result, Reporter reporter) {
    reporter.logs(result.logs());
    if (format == OutputFlags.Format.JSON) {
      console.out().println(JsonReport.of(result));
    } else {
      reporter.diagnostics(result.diagnostics());
      if (questions) {
        console.out().print(QuestionReport.of(result));
      }
      show(result, reporter);
    }
    return result.succeeded() ? 0 : Main.FAULT;
  }
}
