package dev.macroc.simulate;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.CompileOptions;
import dev.macroc.compile.Graph;
import dev.macroc.compile.GraphUpstream;
import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.compile.select.Selection;
import dev.macroc.compile.select.Selector;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.seed.Seed;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One {@code dbt build}, without tests, against a live database. */
final class Build {
  /**
   * What a build did.
   *
   * @param built the nodes that left a table, each after its parents
   * @param complete whether no node failed
   */
  record Result(
      List<Node> built, boolean complete, List<Diagnostic> diagnostics, List<String> logs) {}

  private final Graph graph;
  private final CompileOptions options;
  private final LiveDatabase database;
  private final Inputs inputs;

  Build(Graph graph, CompileOptions options, LiveDatabase database, Inputs inputs) {
    this.graph = graph;
    this.options = options;
    this.database = database;
    this.inputs = inputs;
  }

  static boolean hasTable(Node node) {
    return node.type().isRefable() && !node.isEphemeral();
  }

  Result run(Selection selection) {
    Selector.Selected selected = Selector.select(graph, selection);
    List<Node> nodes = withParents(selected.nodes());
    nodes.stream()
        .filter(Build::hasTable)
        .map(node -> TableName.of(node.relation()))
        .map(name -> new TableName(name.database(), name.schema(), null))
        .distinct()
        .forEach(database::prepareFor);

    List<Diagnostic> diagnostics = new ArrayList<>(graph.whole().diagnostics());
    diagnostics.addAll(selected.warnings());
    List<String> logs = new ArrayList<>();
    Set<Node> failed = new HashSet<>();
    try (Compilation compilation = new Compilation(graph, options, () -> nodes, database)) {
      for (Node node :
          Stream.of(hooks("start"), nodes, hooks("end")).flatMap(List::stream).toList()) {
        boolean blocked =
            !graph.isInCycle(node) && graph.parents(node).stream().anyMatch(failed::contains);
        Messages messages = blocked ? Messages.SILENT : build(node, compilation);
        messages.diagnostics().forEach(each -> diagnostics.add(explained(each, node)));
        logs.addAll(messages.logs());
        if (blocked || messages.hasErrors()) {
          failed.add(node);
        }
      }
    }
    List<Node> built =
        nodes.stream().filter(node -> hasTable(node) && !failed.contains(node)).toList();
    return new Result(built, failed.isEmpty(), diagnostics, logs);
  }

  /** A node whose rows the history gives is not built, and so needs no parents. */
  private List<Node> withParents(List<Node> selected) {
    Set<Node> needed =
        Selector.reach(
            selected.stream().filter(node -> node.type().isRefable()).toList(),
            node -> inputs.gives(node) ? List.of() : graph.parents(node),
            Integer.MAX_VALUE);
    return graph.whole().nodes().stream()
        .filter(
            node ->
                needed.contains(node) && node.type() != ResourceType.SOURCE && !inputs.gives(node))
        // A source may be a seed under another name, which no edge shows.
        .sorted(Comparator.comparing(node -> node.type() != ResourceType.SEED))
        .toList();
  }

  private List<Node> hooks(String moment) {
    return graph.whole().nodes().stream()
        .filter(
            node ->
                node.declaration().detail() instanceof Declaration.HookIndex hook
                    && hook.moment().endsWith(moment))
        .toList();
  }

  private Messages build(Node node, Compilation compilation) {
    Messages messages = compilation.plan(node).messages();
    if (!node.hasSql() && !messages.hasErrors()) {
      Messages.Collector collector = new Messages.Collector(node.declaration());
      collector.attempt(
          () ->
              buildWithoutSql(node, compilation.context(node, compilation.open(node), collector)));
      messages = collector.messages();
    }
    database.dropTemporaryTables();
    return messages;
  }

  private Node buildWithoutSql(Node node, ExecuteContext context) {
    Upstream.Resource described = GraphUpstream.describe(node);
    if (node.type() != ResourceType.SEED) {
      throw Diagnostic.error("unsupported", "a simulation cannot run Python")
          .note("give its rows in the history, as the input " + described.reference())
          .fault();
    }
    Seed seed = Seed.of(Dialect.DUCKDB, requireNonNull(described.seedFile()), described.config());
    List<DuckDb.Column> columns =
        IntStream.range(0, seed.names().size())
            .mapToObj(
                i -> new DuckDb.Column(seed.names().get(i), InputColumns.onDuckDb(seed.type(i))))
            .toList();
    runHooks(context, "pre_hooks", false, true);
    database.load(TableName.of(node.relation()), columns, seed::forEachRow);
    runHooks(context, "post_hooks", true, false);
    return node;
  }

  private static void runHooks(ExecuteContext context, String hooks, boolean... insideTransaction) {
    for (boolean inside : insideTransaction) {
      context.callMacro("run_hooks", Arguments.of(requireNonNull(context.get(hooks)), inside));
    }
  }

  /** DuckDB's complaint is about the node's SQL, not about the built-in macro that sent it. */
  private Diagnostic explained(Diagnostic diagnostic, Node node) {
    if (!diagnostic.code().equals(DuckDb.FAULT)) {
      return diagnostic;
    }
    Diagnostic clear =
        Diagnostic.error(
                DuckDb.FAULT, "DuckDB cannot run " + node.name() + ": " + diagnostic.message())
            .at(node.declaration().place())
            .about(node.declaration().subject());
    List<String> advice =
        sourcesOf(node).flatMap(source -> inputs.adviceIfMissing(source).stream()).toList();
    for (String note : advice.isEmpty() ? diagnostic.notes() : advice) {
      clear = clear.note(note);
    }
    return clear;
  }

  private Stream<Node> sourcesOf(Node node) {
    return Selector.reach(
            List.of(node),
            each -> each.equals(node) || each.isEphemeral() ? graph.parents(each) : List.of(),
            Integer.MAX_VALUE)
        .stream()
        .filter(each -> each.type() == ResourceType.SOURCE)
        .sorted(Comparator.comparing(Node::id));
  }
}
