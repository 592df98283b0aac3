package dev.macroc;

import com.google.common.base.Suppliers;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.Graph;
import dev.macroc.compile.Workers;
import dev.macroc.compile.artifact.TargetFolder;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.select.Selection;
import dev.macroc.compile.select.Selector;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.project.Project;
import dev.macroc.simulate.History;
import dev.macroc.simulate.Simulation;
import dev.macroc.testing.TestOptions;
import dev.macroc.testing.TestReport;
import dev.macroc.testing.TestRun;
import dev.macroc.warehouse.Description;
import dev.macroc.warehouse.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One dbt project, for one target. Each file is read once, so open it again to see changes on disk.
 *
 * <pre>{@code
 * Macroc shop = Macroc.project(Path.of("shop")).dialect(Dialect.SNOWFLAKE).open();
 * String sql = shop.compile(Selection.of("orders")).node("orders").sql();
 * }</pre>
 *
 * <p>A fault in a node is among the {@link Result}'s diagnostics. A fault that stops everything,
 * such as an invalid selector, is thrown as a {@link dev.macroc.diagnostic.Fault}.
 */
public final class Macroc {
  record Settings(
      Scenario scenario,
      boolean emptyWarehouse,
      @Nullable Path catalog,
      @Nullable Path targetPath,
      boolean writeJson,
      Progress progress) {
    CompileOptions options(Project project) {
      Description description = emptyWarehouse ? null : Description.read(project, catalog);
      return new CompileOptions(scenario, description, RenderOptions.DEFAULT);
    }
  }

  private final Project project;
  private final Settings settings;
  private final Supplier<Graph> graph;

  Macroc(Project project, Settings settings) {
    this(project, Suppliers.memoize(() -> new Graph(project)), settings);
  }

  Macroc(Project project, Supplier<Graph> graph, Settings settings) {
    this.project = project;
    this.settings = settings;
    this.graph = graph;
  }

  /** Starts the settings for the project in a folder. */
  public static Options project(Path folder) {
    return new Options(folder);
  }

  public Dialect dialect() {
    return project.dialect();
  }

  /**
   * Compares a project's goldens, and runs its macro tests and histories. Tests see no profile and
   * no environment, so they need no opened project.
   */
  public static TestReport test(TestOptions options) {
    return TestRun.run(options);
  }

  /** Whether neither a profile nor a setting named a dialect, so that DuckDB was assumed. */
  public boolean assumesDialect() {
    return project.target().assumed();
  }

  /** The selected nodes, with no SQL rendered. */
  public Result list(Selection selection) {
    return Workers.call(
        () -> {
          Run run = start(selection);
          return run.result(
              List.of(),
              run.selected().stream().map(node -> NodeResult.listed(graph.get(), node)).toList());
        });
  }

  /** Compiles the selected nodes in memory. */
  public Result compile(Selection selection) {
    return Workers.call(
        () -> {
          Run run = start(selection);
          return run.compiled(run.each(run.compilable(), Compilation::compile));
        });
  }

  /**
   * Compiles the selected nodes, and writes {@code target/compiled} and the manifest as dbt does.
   */
  public Result write(Selection selection) {
    return Workers.call(
        () ->
            start(selection)
                .write(new TargetFolder(project, settings.targetPath()), settings.writeJson()));
  }

  /** Compiles a text as if it were a model of the project. */
  public Result compileInline(String jinja) {
    return Workers.call(
        () -> {
          Node node = graph.get().inline(new SourceFile("--inline", jinja).whole());
          Run run =
              new Run(
                  graph.get(),
                  options(),
                  new Selector.Selected(List.of(node), List.of()),
                  settings.progress());
          return run.compiled(run.each(run.selected(), Compilation::compile));
        });
  }

  /** The statements that a run would send for each selected model, snapshot and hook. */
  public Result plan(Selection selection) {
    return Workers.call(
        () -> {
          Run run = start(selection);
          List<Compiled> plans = run.each(run.plannable(), Compilation::plan);
          return run.result(
              plans, plans.stream().map(plan -> NodeResult.planned(graph.get(), plan)).toList());
        });
  }

  /** Compiles the selected nodes in memory, and validates their SQL and their runs' statements. */
  public CheckResult check(Selection selection) {
    return Workers.call(() -> start(selection).check());
  }

  /** The dialects that macroc.yml asks to cover, if any. */
  public List<Dialect> configuredDialects() {
    return project.settings().dialects();
  }

  /**
   * Runs the selected nodes and their parents through a history file, on embedded DuckDB and in its
   * dialect.
   */
  public Simulation.Outcome simulate(Path historyFile, Selection selection) {
    return Workers.call(
        () ->
            Simulation.run(
                project,
                History.read(historyFile, project),
                selection,
                RenderOptions.DEFAULT.withSourceMap(false)));
  }

  private Run start(Selection selection) {
    return new Run(
        graph.get(), options(), Selector.select(graph.get(), selection), settings.progress());
  }

  private CompileOptions options() {
    return settings.options(project);
  }
}
