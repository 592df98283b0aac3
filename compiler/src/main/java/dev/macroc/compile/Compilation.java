package dev.macroc.compile;

import com.google.common.base.Suppliers;
import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.node.Blocked;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.Rendered;
import dev.macroc.project.Project;
import dev.macroc.warehouse.Database;
import dev.macroc.warehouse.Description;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.Upstream;
import dev.macroc.warehouse.Warehouse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * dbt's execute phase over a graph, against one warehouse in one scenario. Each node renders alone,
 * so any number may at once and the order makes no difference. Call it through {@link Workers}.
 */
public final class Compilation implements AutoCloseable {
  /** A node's own SQL, and the ephemeral models that it refers to. */
  private record Body(Rendered sql, List<Node> ephemerals) {}

  private final Graph graph;
  private final CompileOptions options;
  private final Supplier<List<String>> selected;
  private final Warehouse warehouse;
  private final @Nullable Database live;
  private final Map<Node, Optional<Body>> ephemeralBodies = new ConcurrentHashMap<>();

  /** {@code selected} gives the nodes of {@code selected_resources}, should a template ask. */
  public Compilation(Graph graph, CompileOptions options, Supplier<List<Node>> selected) {
    this(graph, options, selected, null);
  }

  /** A compilation whose nodes, ephemeral ones too, all talk to {@code live} if it is given. */
  public Compilation(
      Graph graph, CompileOptions options, Supplier<List<Node>> selected, @Nullable Database live) {
    this(graph, options, selected, live, () -> graph.whole().nodes());
  }

  private Compilation(
      Graph graph,
      CompileOptions options,
      Supplier<List<Node>> selected,
      @Nullable Database live,
      Supplier<List<Node>> known) {
    this.graph = graph;
    this.live = live;
    this.options = options;
    this.selected =
        Suppliers.memoize(
            () ->
                selected.get().stream()
                    .filter(
                        node -> !node.type().isDescriptive() && node.type() != ResourceType.SOURCE)
                    .map(Node::id)
                    .toList());
    Project project = graph.project();
    Upstream upstream = new GraphUpstream(graph, this, known);
    Description description = options.description();
    Instant now = project.base().startedAt();
    this.warehouse =
        description == null
            ? Warehouse.empty(project.dialect(), options.scenario(), upstream, now)
            : Warehouse.described(
                project.dialect(), options.scenario(), upstream, now, description);
  }

  /** A compilation in which every node is selected. */
  public Compilation(Graph graph, CompileOptions options) {
    this(graph, options, () -> graph.whole().nodes());
  }

  /**
   * A compilation for an editor. Its warehouse leaves out the generic tests, which are most of a
   * project and which no node reads from.
   */
  public static Compilation withoutGenericTests(Graph graph, CompileOptions options) {
    return new Compilation(graph, options, () -> graph.whole().nodes(), null, graph::declaredNodes);
  }

  public Graph graph() {
    return graph;
  }

  public Warehouse warehouse() {
    return warehouse;
  }

  /** Starts a node's conversation with the database. */
  public Session open(Node node) {
    return live == null
        ? warehouse.open(node.id())
        : new Session(graph.project().dialect(), options.scenario(), live);
  }

  /** A node's SQL, as {@code dbt compile} gives it. */
  public Compiled compile(Node node) {
    return compile(node, open(node));
  }

  public Compiled compile(Node node, Session session) {
    return attempt(node, session, messages -> query(context(node, session, messages)));
  }

  /** Sends the statements that would build a node to a session of its own. */
  public Compiled plan(Node node) {
    return plan(node, open(node));
  }

  /** As {@link #run}, for statements that are shown, and so must be all that dbt would send. */
  public Compiled plan(Node node, Session session) {
    return attempt(
        node,
        session,
        messages -> {
          UncalledOverrides.refuse(
              node, graph.macros().namespace(node.packageName()), session.dialect());
          return new Materializer(this, node, session, messages).run();
        });
  }

  /** Sends the statements that build a node to a session. */
  public Compiled run(Node node, Session session) {
    return attempt(
        node, session, messages -> new Materializer(this, node, session, messages).run());
  }

  private Compiled attempt(
      Node node, Session session, Function<Messages.Collector, Rendered> work) {
    Messages.Collector messages = new Messages.Collector(node.declaration());
    node.messages().logs().forEach(messages::log);
    graph.diagnostics(node).forEach(messages::add);
    Rendered sql =
        node.hasSql() && !messages.messages().hasErrors()
            ? messages.attempt(() -> work.apply(messages))
            : null;
    return new Compiled(node, sql, session, messages.messages());
  }

  /** A fresh context for a node, in which a caller may render or call anything. */
  public ExecuteContext context(Node node, Session session, Messages.Collector messages) {
    return new ExecuteContext(graph, node, session, selected, options.render(), messages);
  }

  /** Renders a context's node, with the CTEs of all the ephemeral models above it. */
  Rendered query(ExecuteContext context) {
    return withCtes(context, context.renderNode());
  }

  /** A query that a context has rendered, with the CTEs of the ephemeral models that it named. */
  public Rendered withCtes(ExecuteContext context, Rendered own) {
    Map<Node, Ctes.Cte> ctes = new LinkedHashMap<>();
    collect(context.ephemerals(), ctes);
    return Ctes.inject(List.copyOf(ctes.values()), own);
  }

  private void collect(List<Node> ephemerals, Map<Node, Ctes.Cte> ctes) {
    for (Node ephemeral : ephemerals) {
      if (!ctes.containsKey(ephemeral)) {
        Body body = bodyOf(ephemeral).orElseThrow(() -> whyNot(ephemeral));
        collect(body.ephemerals(), ctes);
        ctes.put(ephemeral, new Ctes.Cte(ephemeral.referenced().render(), body.sql()));
      }
    }
  }

  private Optional<Body> bodyOf(Node ephemeral) {
    Optional<Body> known = ephemeralBodies.get(ephemeral);
    if (known == null) {
      Session session = open(ephemeral);
      List<Node> parents = new ArrayList<>();
      Rendered sql =
          attempt(
                  ephemeral,
                  session,
                  messages -> {
                    ExecuteContext context = context(ephemeral, session, messages);
                    Rendered own = context.renderNode();
                    parents.addAll(context.ephemerals());
                    return own;
                  })
              .sql();
      known = Optional.ofNullable(sql).map(own -> new Body(own, parents));
      ephemeralBodies.put(ephemeral, known);
    }
    return known;
  }

  /** The ephemeral model's own fault, since it may not be selected and so report nothing itself. */
  private Fault whyNot(Node ephemeral) {
    return compile(ephemeral).fault().orElseGet(() -> Blocked.by(ephemeral));
  }

  @Override
  public void close() {
    warehouse.close();
  }
}
