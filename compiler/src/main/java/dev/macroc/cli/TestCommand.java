package dev.macroc.cli;

import static java.util.Objects.requireNonNull;

import dev.macroc.Macroc;
import dev.macroc.compile.artifact.OutputFolder;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.FileWatcher;
import dev.macroc.project.Workspace;
import dev.macroc.testing.Coverage;
import dev.macroc.testing.TestOptions;
import dev.macroc.testing.TestReport;
import dev.macroc.testing.TestResult;
import dev.macroc.testing.TestRun;
import dev.macroc.testing.report.CoverageReport;
import dev.macroc.testing.report.JUnitXml;
import dev.macroc.testing.report.TextReport;
import dev.macroc.testing.spec.Dialects;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description = "Compares each node's SQL with its golden, and runs the files in macro_tests.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nTests see no profile and no environment variable. --target only picks a dialect.",
      "%nExamples:",
      "  macroc test --update --dialect snowflake,bigquery",
      "  macroc test -s cents_to_dollars --watch",
      "  macroc test --junit-xml target/macroc.xml --coverage"
    })
final class TestCommand implements Callable<Integer> {
  private final Console console;

  @Spec @Nullable CommandSpec spec;

  @Option(
      names = {"-u", "--update"},
      description = "Approves what differs, and deletes the goldens of what is gone.")
  boolean update;

  @Option(names = "--watch", description = "Runs again whenever a file changes.")
  boolean watch;

  @Mixin final SelectionFlags nodes = new SelectionFlags();

  @Option(
      names = "--dialect",
      arity = "1..*",
      split = ",",
      paramLabel = "NAME",
      description = "Default: those of macroc.yml, or else those that have goldens.")
  List<Dialect> dialects = new ArrayList<>();

  @Option(
      names = "--golden-dir",
      paramLabel = "DIR",
      description = "Where the goldens are. Default: golden in the project.")
  @Nullable Path goldenDir;

  @Option(names = "--coverage", description = "Lists the macros and branches that no test reaches.")
  boolean coverage;

  @Option(names = "--lcov", paramLabel = "FILE", description = "Writes that coverage as LCOV.")
  @Nullable Path lcov;

  @Option(names = "--junit-xml", paramLabel = "FILE", description = "Writes the results as XML.")
  @Nullable Path junitXml;

  @Mixin final ProjectFlags project = new ProjectFlags();

  @Mixin final DescriptionFlags warehouse = new DescriptionFlags();

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  OutputFlags.Format format = OutputFlags.Format.TEXT;

  @Mixin final OutputFlags output = new OutputFlags();

  TestCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (watch && update) {
      throw new Fault("invalid-option", "--watch with --update would approve every edit unseen");
    }
    Reporter reporter = new Reporter(console, output.quiet);
    TestOptions options =
        TestOptions.of(project.folder())
            .update(update)
            .select(nodes.selection())
            .dialects(dialects.isEmpty() ? dialectOfNamedTarget() : dialects)
            .goldenDir(goldenDir)
            .coverage(coverage || lcov != null)
            .vars(project.vars)
            .now(project.moment())
            .threads(project.threads)
            .catalog(warehouse.catalog)
            .emptyWarehouse(warehouse.isEmpty());
    if (watch) {
      watch(options, reporter);
    }
    return show(Macroc.test(options), reporter);
  }

  /** DBT_TARGET and DBT_PROFILE do not count: they differ from one person to the next. */
  private List<Dialect> dialectOfNamedTarget() {
    CommandLine.ParseResult typed = requireNonNull(spec).commandLine().getParseResult();
    return typed.hasMatchedOption("--target") || typed.hasMatchedOption("--profile")
        ? List.of(project.options(console).open().dialect())
        : List.of();
  }

  private void watch(TestOptions options, Reporter reporter) throws InterruptedException {
    try (FileWatcher watcher = new FileWatcher()) {
      Workspace workspace = new Workspace(project.folder(), watcher::watch);
      while (true) {
        try {
          show(TestRun.run(workspace, options), reporter);
        } catch (Fault fault) {
          reporter.diagnostics(List.of(fault.diagnostic()));
        }
        reporter.say("Watching for changes.");
        console.flush();
        watcher.awaitChangeIn(workspace);
      }
    }
  }

  private int show(TestReport report, Reporter reporter) {
    Coverage reached = report.coverage();
    if (junitXml != null) {
      write(junitXml, JUnitXml.of(report));
    }
    if (lcov != null && reached != null) {
      write(lcov, CoverageReport.lcov(reached));
    }
    if (report.dialects().origin() == Dialects.Origin.ASSUMED) {
      reporter.say("No --dialect and no dialects in macroc.yml: using duckdb.");
    }
    if (format == OutputFlags.Format.JSON) {
      console.out().println(TestJson.of(report));
    } else {
      showText(report, reporter);
    }
    return report.succeeded() ? 0 : Main.FAULT;
  }

  private void showText(TestReport report, Reporter reporter) {
    List<Diagnostic> diagnostics = new ArrayList<>(report.warnings());
    for (TestResult result : report.results()) {
      if (result.outcome().isFailure()) {
        reporter.logs(result.logs());
      }
      result.diagnostics().forEach(diagnostic -> diagnostics.add(inTest(diagnostic, result)));
    }
    reporter.diagnostics(diagnostics);
    console.err().flush();
    Coverage reached = report.coverage();
    if (coverage && reached != null) {
      console.out().println(CoverageReport.text(reached));
    }
    console.out().print(TextReport.of(report, console.colour()));
  }

  /** One fault is shown once, with each test and dialect that runs into it. */
  private static Diagnostic inTest(Diagnostic diagnostic, TestResult result) {
    Diagnostic.Subject node = diagnostic.node();
    return node == null
        ? diagnostic
        : diagnostic.about(new Diagnostic.Subject(result.id(), node.path()));
  }

  private static void write(Path file, String text) {
    Path location = file.toAbsolutePath().normalize();
    Path folder = location.getParent();
    if (folder == null) {
      throw new Fault("unwritable-file", "cannot write " + file + ": it is a folder");
    }
    new OutputFolder(folder).write(folder.relativize(location).toString(), text);
  }
}
