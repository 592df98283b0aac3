package dev.macroc.testing;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Suppliers;
import dev.macroc.check.Checker;
import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.Statements;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.compile.select.Selector;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap;
import dev.macroc.testing.golden.Calls;
import dev.macroc.testing.golden.GoldenNames;
import dev.macroc.testing.golden.Received;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** Pins the nodes of one dialect: each as its query, or as its plans if it keeps state. */
final class NodeGoldens {
  static final Set<ResourceType> KINDS =
      Set.of(ResourceType.MODEL, ResourceType.SNAPSHOT, ResourceType.TEST);

  private final Stage stage;
  private final Goldens goldens;
  private final GoldenNames names;
  private final Checker checker;
  private final Map<Node, List<Diagnostic>> ephemeralFaults = new ConcurrentHashMap<>();
  private final Supplier<Map<String, Node>> refreshed = Suppliers.memoize(this::indexRefreshed);

  NodeGoldens(Stage stage, Goldens goldens) {
    this.stage = stage;
    this.goldens = goldens;
    this.names = new GoldenNames(pinnable(stage.graph.whole().nodes()));
    this.checker = new Checker(stage.compilation(Scenario.FIRST_RUN));
  }

  static List<Node> pinnable(List<Node> nodes) {
    return nodes.stream().filter(node -> KINDS.contains(node.type()) && node.hasSql()).toList();
  }

  List<TestResult> pin(Node node) {
    Calls calls = new Calls();
    Compiled checked = Observer.recording(calls, () -> checker.check(node).compiled());
    List<Diagnostic> faults = Goldens.errors(checked.messages().diagnostics());
    List<Scenario> scenarios = scenarios(node);
    Rendered sql = checked.sql();
    if (sql == null) {
      return List.of(TestResult.of(names.of(node), stage.dialect, faults));
    }
    if (faults.isEmpty()) {
      faults = inheritedFaults(node);
    }
    if (scenarios.isEmpty()) {
      Received received = new Received(sql, stage.dialect, calls);
      return List.of(
          goldens.judge(names.of(node), received, faults).withLogs(checked.messages().logs()));
    }
    List<TestResult> results = new ArrayList<>();
    for (Scenario scenario : scenarios) {
      String name = GoldenNames.ofPlan(names.of(node), scenario);
      Node planned = scenario == Scenario.FULL_REFRESH ? refreshed.get().get(node.id()) : node;
      if (planned != null) {
        results.add(pinPlan(name, planned, scenario, faults));
      }
    }
    return results;
  }

  /** A check leaves an ephemeral model's faults to that model, but its SQL is in this golden. */
  private List<Diagnostic> inheritedFaults(Node node) {
    Function<Node, List<Node>> ephemeralParents =
        child -> stage.graph.parents(child).stream().filter(Node::isEphemeral).toList();
    return Selector.reach(ephemeralParents.apply(node), ephemeralParents, Integer.MAX_VALUE)
        .stream()
        .sorted(Comparator.comparing(Node::id))
        .flatMap(parent -> ephemeralFaults.computeIfAbsent(parent, this::faultsOf).stream())
        .toList();
  }

  private List<Diagnostic> faultsOf(Node node) {
    return Goldens.errors(checker.check(node).compiled().messages().diagnostics());
  }

  /**
   * dbt never refreshes a snapshot. A microbatch model's other runs repeat the same statements for
   * every period since it began.
   */
  private static List<Scenario> scenarios(Node node) {
    if (node.type() == ResourceType.SNAPSHOT) {
      return List.of(Scenario.FIRST_RUN, Scenario.INCREMENTAL);
    }
    if (node.type() != ResourceType.MODEL || !node.materialization().equals("incremental")) {
      return List.of();
    }
    return node.config().get("incremental_strategy").equals("microbatch")
        ? List.of(Scenario.INCREMENTAL)
        : List.of(Scenario.values());
  }

  /** The node's check, which gave {@code found}, may not have come as far as this plan. */
  private TestResult pinPlan(String name, Node node, Scenario scenario, List<Diagnostic> found) {
    Compilation compilation = stage.compilation(scenario);
    Calls calls = new Calls();
    Compiled plan =
        Observer.recording(
            calls, () -> compilation.plan(node, compilation.warehouse().open(node.id(), scenario)));
    if (plan.failed()) {
      return TestResult.of(name, stage.dialect, Goldens.errors(plan.messages().diagnostics()));
    }
    List<Diagnostic> faults =
        found.isEmpty() ? Goldens.errors(checker.checkStatements(plan)) : found;
    return goldens
        .judge(name, new Received(script(plan.session()), stage.dialect, calls), faults)
        .withLogs(plan.messages().logs());
  }

  /** The text that {@code macroc plan} prints, with the origin of each statement. */
  private static Rendered script(Session session) {
    StringBuilder sent = new StringBuilder();
    SourceMap origins = SourceMap.unmapped(0);
    for (Session.Statement statement : session.statements()) {
      sent.append(statement.sql().text());
      origins = origins.concat(statement.sql().sourceMap());
    }
    StringBuilder script = new StringBuilder();
    SourceMap map = SourceMap.unmapped(0);
    int end = 0;
    for (String statement : Statements.of(session)) {
      int start = sent.indexOf(statement, end);
      end = start + statement.length();
      String ended = Statements.script(List.of(statement));
      script.append(ended);
      map =
          map.concat(origins.slice(start, end))
              .concat(SourceMap.unmapped(ended.length() - statement.length()));
    }
    return new Rendered(script.toString(), map);
  }

  private Map<String, Node> indexRefreshed() {
    return stage.graph(Scenario.FULL_REFRESH).whole().nodes().stream()
        .collect(toMap(Node::id, node -> node, (first, second) -> first));
  }
}
