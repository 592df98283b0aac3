package dev.macroc.simulate;

import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Graph;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.select.Selection;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.value.Dict;
import dev.macroc.project.Invocation;
import dev.macroc.project.Project;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One pass through a history, on a database of its own. */
public final class Simulation {
  private static final DuckDb.Limits LIMITS =
      new DuckDb.Limits(Duration.ofSeconds(60), 2048, 10_000_000);
  private static final Duration BETWEEN_STEPS = Duration.ofDays(1);

  /** The steps that ran. One in which a node fails is the last, as later ones would build on it. */
  public record Outcome(List<Step> steps) {
    /** Faults, unmet expectations and soundness warnings, step by step. */
    public List<Diagnostic> diagnostics() {
      return steps.stream().flatMap(step -> step.diagnostics().stream()).toList();
    }

    public boolean succeeded() {
      return diagnostics().stream().noneMatch(Diagnostic::isError);
    }
  }

  /**
   * What one step left.
   *
   * @param tables by the name of the node, each after its parents
   * @param diagnostics those that no earlier step has reported
   */
  public record Step(
      Instant now,
      Map<String, SimulatedTable> tables,
      List<Diagnostic> diagnostics,
      List<String> logs) {}

  private final Project project;
  private final Selection selection;
  private final RenderOptions render;
  private final LiveDatabase database;
  private final Inputs inputs;
  private final Observer observer;
  private final Set<List<String>> reported = new HashSet<>();
  private final List<Step> steps = new ArrayList<>();

  private Simulation(
      Project project, History history, Selection selection, RenderOptions render, DuckDb duckDb) {
    this.render = render;
    this.project = project;
    this.selection = selection;
    this.database = new LiveDatabase(duckDb);
    this.observer = new Observer(duckDb);
    this.inputs = new Inputs(history, database);
  }

  /**
   * Builds the selected nodes and their parents once for each step, in DuckDB's dialect whatever
   * the project's. Call it through {@link dev.macroc.compile.Workers}.
   */
  public static Outcome run(
      Project project, History history, Selection selection, RenderOptions render) {
    Instant now = project.base().startedAt().truncatedTo(ChronoUnit.SECONDS);
    try (DuckDb duckDb = new DuckDb(LIMITS, now)) {
      Simulation simulation = new Simulation(project, history, selection, render, duckDb);
      for (History.Step step : history.steps()) {
        now = step.now().orElse(now);
        duckDb.stopClock(now);
        if (!simulation.take(step, now)) {
          break;
        }
        now = now.plus(BETWEEN_STEPS);
      }
      return new Outcome(List.copyOf(simulation.steps));
    }
  }

  /** Runs one step, and says whether the history can go on. */
  private boolean take(History.Step step, Instant now) {
    Graph graph = new Graph(new Project(project.workspace(), invocation(step, now)));
    database.use(graph.project().target());
    try {
      inputs.load(step, graph);
    } catch (Fault fault) {
      steps.add(new Step(now, Map.of(), List.of(fault.diagnostic()), List.of()));
      return false;
    }

    Scenario scenario =
        graph.project().invocation().fullRefresh()
            ? Scenario.FULL_REFRESH
            : steps.isEmpty() ? Scenario.FIRST_RUN : Scenario.INCREMENTAL;
    Build.Result build =
        new Build(graph, new CompileOptions(scenario, null, render), database, inputs)
            .run(selection);
    List<Diagnostic> diagnostics = new ArrayList<>(build.diagnostics());
    Map<String, SimulatedTable> tables = new LinkedHashMap<>();
    for (Node node : build.built()) {
      Messages.Collector messages = new Messages.Collector(node.declaration());
      String name = tables.containsKey(shortName(node)) ? node.id() : shortName(node);
      messages.attempt(() -> tables.put(name, observer.observe(node, messages)));
      diagnostics.addAll(messages.messages().diagnostics());
    }
    diagnostics.removeIf(each -> !reported.add(sameness(each)));
    diagnostics.replaceAll(each -> each.note("in step " + (steps.size() + 1) + " of the history"));
    diagnostics.addAll(unmetExpectations(step, graph, tables));
    steps.add(new Step(now, tables, diagnostics, build.logs()));
    return build.complete();
  }

  private Invocation invocation(History.Step step, Instant now) {
    Invocation base = project.invocation();
    Dict vars = new Dict(base.vars());
    vars.putAll(step.vars());
    return new Invocation(
        "build",
        base.profile().withDialect(Dialect.DUCKDB),
        vars,
        base.environment(),
        Clock.fixed(now, ZoneOffset.UTC),
        base.id().substring(0, 28) + "%08x".formatted(steps.size() + 1),
        step.fullRefresh());
  }

  private List<Diagnostic> unmetExpectations(
      History.Step step, Graph graph, Map<String, SimulatedTable> tables) {
    List<String> stored =
        graph.whole().nodes().stream()
            .filter(node -> Build.hasTable(node) && !inputs.gives(node))
            .map(Simulation::shortName)
            .toList();
    List<Diagnostic> unmet = new ArrayList<>();
    step.expect()
        .forEach(
            (name, rows) -> {
              SimulatedTable table = tables.get(name);
              if (table != null) {
                rows.compare("after step " + (steps.size() + 1) + ", " + name, table)
                    .ifPresent(unmet::add);
              } else if (!stored.contains(name)) {
                unmet.add(
                    Diagnostic.error(
                            "unknown-node", "the history builds no table called '" + name + "'")
                        .at(rows.span())
                        .suggest(name, stored));
              }
            });
    return unmet;
  }

  /** A node's name, with its version if it has one. */
  private static String shortName(Node node) {
    return node.id().substring((node.type() + "." + node.packageName() + ".").length());
  }

  private static List<String> sameness(Diagnostic diagnostic) {
    return List.of(
        diagnostic.message(), String.valueOf(diagnostic.span()), String.valueOf(diagnostic.node()));
  }
}
