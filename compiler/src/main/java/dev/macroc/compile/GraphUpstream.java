package dev.macroc.compile;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import dev.macroc.compile.node.Columns;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.Upstream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Tells the warehouse about a project. */
public final class GraphUpstream implements Upstream {
  private final Graph graph;
  private final Compilation compilation;
  private final Supplier<ListMultimap<String, Declaration>> declaredById;
  private final Supplier<Map<String, Node>> byId;

  /** {@code known} gives the nodes that the warehouse is to know of, each after its parents. */
  GraphUpstream(Graph graph, Compilation compilation, Supplier<List<Node>> known) {
    this.graph = graph;
    this.compilation = compilation;
    this.declaredById =
        Suppliers.memoize(() -> Multimaps.index(graph.declarations().nodes(), Declaration::id));
    this.byId =
        Suppliers.memoize(
            () -> {
              Map<String, Node> nodes = new LinkedHashMap<>();
              known.get().forEach(node -> nodes.putIfAbsent(node.id(), node));
              return nodes;
            });
  }

  @Override
  public List<Resource> nodes() {
    List<Node> stored =
        byId.get().values().stream()
            .filter(
                node ->
                    node.type().isRefable()
                        || (node.isStored() && node.type() != ResourceType.FUNCTION))
            .toList();
    // Described as they are read, so that an editor's next keystroke need not wait for them all.
    return Lists.transform(
        stored,
        node -> {
          graph.project().base().rendering().stopIfCancelled();
          return describe(node);
        });
  }

  @Override
  public Optional<Resource> built(String id) {
    return declaredById.get().get(id).stream()
        .map(graph::node)
        .filter(node -> node.isEnabled() && node.type().isRefable() && node.isStored())
        .findFirst()
        .map(GraphUpstream::describe);
  }

  /** A node as the warehouse sees it. A test that stores its failures is a model there. */
  public static Resource describe(Node node) {
    Declaration declared = node.declaration();
    Declaration.Version version = declared.version();
    String reference =
        node.type() == ResourceType.SOURCE
            ? "source('" + declared.sourceName() + "', '" + node.name() + "')"
            : "ref('"
                + node.name()
                + "'"
                + (version == null ? "" : ", v=" + Py.repr(version.version()))
                + ")";
    Map<String, Object> config = node.config().view();
    if (node.type() == ResourceType.TEST) {
      config = new LinkedHashMap<>(config);
      config.put("materialized", node.config().get("store_failures_as"));
    }
    // Every node is described, and the columns of few are read.
    List<DeclaredColumn> columns =
        Lists.transform(
            Columns.distinct(node.properties()),
            column ->
                new DeclaredColumn(
                    column.require("name").string(),
                    column.get("data_type").stringOrNull(),
                    column.get("quote").booleanOr(false)));
    Path seed = node.type() == ResourceType.SEED ? declared.file().content().location() : null;
    return new Resource(
        node.id(),
        node.type() == ResourceType.TEST ? Kind.MODEL : Kind.valueOf(node.type().name()),
        reference,
        node.referenced(),
        config,
        columns,
        seed);
  }

  @Override
  public boolean includes(String id) {
    return byId.get().containsKey(id);
  }

  @Override
  public List<String> parents(String id) {
    Node node = byId.get().get(id);
    return node == null || graph.isInCycle(node) ? List.of() : graph.parentIds(node);
  }

  @Override
  public String compile(String id, Session session) {
    return sqlOf(compilation.compile(requireNonNull(byId.get().get(id)), session));
  }

  @Override
  public void run(String id, Session session) {
    sqlOf(compilation.run(requireNonNull(byId.get().get(id)), session));
  }

  private static String sqlOf(Compiled compiled) {
    Rendered sql = compiled.sql();
    if (sql == null) {
      throw compiled
          .fault()
          .orElseGet(() -> new Fault("unsupported", compiled.node().id() + " has no SQL"));
    }
    return sql.text();
  }
}
