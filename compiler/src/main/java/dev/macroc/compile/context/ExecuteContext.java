package dev.macroc.compile.context;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.Reference;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.Rendered;
import dev.macroc.project.CopyOnRead;
import dev.macroc.project.Flags;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.adapter.Adapter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** dbt's execute phase, in which the graph is known and the warehouse can be asked. */
public final class ExecuteContext extends Context {
  /** What this phase knows beyond the parse phase. */
  public interface Surroundings extends Scope {
    /** The node that a reference means. */
    Node resolve(Node from, Reference reference);

    /** dbt's {@code graph}, shared by all nodes. */
    Map<?, ?> graphDict();
  }

  private final Surroundings graph;
  private final Node node;
  private final Session session;
  private final Supplier<List<String>> selected;
  private final Set<Node> ephemerals = new LinkedHashSet<>();
  private boolean anyRef;
  private BiFunction<Node, Relation, Relation> inputs = (parent, relation) -> relation;

  /** A context for one render. {@code selected} gives the ids of {@code selected_resources}. */
  public ExecuteContext(
      Surroundings graph,
      Node node,
      Session session,
      Supplier<List<String>> selected,
      RenderOptions options,
      Messages.Collector messages) {
    super(graph, node.packageName(), node.declaration().place(), options, messages);
    this.graph = graph;
    this.node = node;
    this.session = session;
    this.selected = selected;
  }

  /** The node's own SQL, without the CTEs of its ephemeral parents. */
  public Rendered renderNode() {
    GenericTest test = node.declaration().test();
    return test == null ? render(requireNonNull(node.declaration().code())) : render(test);
  }

  /** The ephemeral models referred to so far, in order. */
  public List<Node> ephemerals() {
    return List.copyOf(ephemerals);
  }

  /** Changes what {@code ref} and {@code source} give for each parent, as a microbatch does. */
  public void filterInputs(BiFunction<Node, Relation, Relation> filter) {
    inputs = filter;
  }

  /** Lets {@code ref} name more than the node's parents, for code that is not the node's own. */
  public void allowAnyRef() {
    anyRef = true;
  }

  /** Makes the compiled SQL known to a materialization, with its source map. */
  public void defineSql(Rendered sql) {
    renderer.remember(sql);
    define("sql", sql.text());
    define("compiled_code", sql.text());
    model()
        .putAll(Map.of("compiled", true, "compiled_code", sql.text(), "compiled_sql", sql.text()));
  }

  /** This render's own copy of {@code model}. */
  @SuppressWarnings("unchecked") // Every dict takes any value.
  public Map<Object, Object> model() {
    return (Map<Object, Object>) requireNonNull(get("model"));
  }

  /** Whether a statement called {@code main} was sent. */
  public boolean ranMain() {
    return results.hasMain();
  }

  @Override
  Node node() {
    return node;
  }

  @Override
  Object refer(Reference reference) {
    Node parent = graph.resolve(node, reference);
    if (reference.kind() == Reference.Kind.METRIC) {
      return CopyOnRead.of(NodeDict.whole(parent, graph));
    }
    if (!anyRef
        && reference.kind() == Reference.Kind.REF
        && !graph.parentIds(node).contains(parent.id())) {
      throw Diagnostic.error(
              "hidden-ref",
              reference
                  + " is reached only when `execute` is true, so dbt cannot see the dependency")
          .note(
              "add this line to the top of "
                  + node.declaration().file().content().path()
                  + ":\n-- depends_on: {{ "
                  + reference
                  + " }}")
          .fault();
    }
    if (parent.isEphemeral()) {
      ephemerals.add(parent);
    }
    return inputs.apply(parent, parent.referenced());
  }

  @Override
  Object phased(String name) {
    return switch (name) {
      case "execute" -> true;
      case "config" -> new ConfigReader(this);
      case "model" -> CopyOnRead.of(NodeDict.sparse(node, graph));
      case "graph" -> CopyOnRead.of(graph.graphDict());
      case "selected_resources" -> new ArrayList<>(selected.get());
      default -> new Flags(this::command, session.scenario() == Scenario.FULL_REFRESH);
    };
  }

  /**
   * Having asked for columns, macros such as {@code star} write a placeholder under {@code
   * compile}, lest the relation not exist yet. Once one has been found, the SQL wanted is a
   * build's.
   */
  private String command() {
    return session.hasFoundColumns() ? "build" : project.invocation().command();
  }

  @Override
  Adapter adapter() {
    return Adapter.executing(session, this);
  }

  @Override
  @Nullable Object missingVar() {
    return null;
  }
}
