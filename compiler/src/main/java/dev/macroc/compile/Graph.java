package dev.macroc.compile;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.macroc.compile.context.ExecuteContext;
import dev.macroc.compile.declare.Declarations;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Blocked;
import dev.macroc.compile.node.Code;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.GenericTest;
import dev.macroc.compile.node.Messages;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.Reference;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.NameUse;
import dev.macroc.jinja.RenderObserver;
import dev.macroc.jinja.RenderOptions;
import dev.macroc.jinja.value.Dict;
import dev.macroc.project.PackageFile;
import dev.macroc.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A project's nodes and the edges between them. A node is parsed and linked when it is first asked
 * for, so one node's SQL costs only its ancestors, and {@link #whole} does the rest on every core.
 * Call it through {@link Workers}, since chains of nodes and of macros want a deep stack.
 */
public final class Graph implements ExecuteContext.Surroundings {
  /**
   * A node's edges.
   *
   * @param faults why references of it lead nowhere
   * @param orphan whether it is a test of something that is absent, which dbt leaves out
   */
  private record Links(List<Node> parents, List<Diagnostic> faults, boolean orphan) {}

  private final Project project;

  private final Workers workers;
  private final Macros macros;
  private final Declarations declarations;
  private final ProjectConfigs configs;
  private final Naming naming = new Naming(this);
  private final Resolver resolver;
  private final Cycles cycles = new Cycles(this::parents);
  private final ParsedNodes nodes;
  private final Map<Node, Links> links = new ConcurrentHashMap<>();
  private final Map<Node, Diagnostic> cycleFaults = new ConcurrentHashMap<>();
  private final Supplier<WholeGraph> whole = Suppliers.memoize(() -> WholeGraph.of(this));
  private final Supplier<Dict> graphDict = Suppliers.memoize(() -> whole().asDict(this));

  public Graph(Project project) {
    this(project, new ParsedNodes(node -> null));
  }

  /** {@code observer} hears the parse phase's renders whose result is used: those of names. */
  public Graph(Project project, @Nullable RenderObserver observer) {
    this(project, new ParsedNodes(node -> node == null ? observer : null));
  }

  Graph(Project project, ParsedNodes nodes) {
    this.project = project;
    this.nodes = nodes;
    this.workers = new Workers(project.invocation().profile().threads());
    Preloading.start(project, workers);
    this.macros = new Macros(project);
    this.declarations = new Declarations(project);
    this.configs = new ProjectConfigs(project);
    this.resolver = new Resolver(project, declarations, this::node);
  }

  /** The graph after an edit that has left the project and its declarations as they were. */
  Graph(Graph earlier, Macros macros, ParsedNodes nodes) {
    this.project = earlier.project;
    this.nodes = nodes;
    this.workers = earlier.workers;
    this.macros = macros;
    this.declarations = earlier.declarations;
    this.configs = earlier.configs;
    this.resolver = new Resolver(earlier.resolver, this::node);
  }

  @Override
  public RenderOptions parsing(@Nullable Declaration node) {
    return nodes.observing(node, project.base().rendering());
  }

  @Override
  public Project project() {
    return project;
  }

  @Override
  public Macros macros() {
    return macros;
  }

  public Workers workers() {
    return workers;
  }

  public Declarations declarations() {
    return declarations;
  }

  /** Every node, parsed and linked. */
  public WholeGraph whole() {
    return whole.get();
  }

  public Node node(Declaration declared) {
    Node node = nodes.get(declared);
    if (node != null) {
      return node;
    }
    boolean describable = declared.properties() == null && declared.test() == null;
    Node parsed =
        new NodeParser(this, configs, naming, declared)
            .parse(describable ? declarations.doubtAbout(declared.name()) : null);
    // A parse that was cut short says nothing about the node.
    project.base().rendering().stopIfCancelled();
    return isLoose(parsed) ? parsed : nodes.keep(parsed);
  }

  /** A node for a text that is no part of the project, as {@code compile --inline} has it. */
  public Node inline(Span text) {
    String name = "inline_query";
    PackageFile file = project.root().looseFile(text.file());
    ResourceType type = ResourceType.SQL_OPERATION;
    return node(
        new Declaration(
            type,
            Declaration.id(type, file, name),
            name,
            file,
            "sql/" + name,
            Declaration.fqn(file, List.of("sql"), name),
            text,
            Code.of(text),
            null,
            null));
  }

  /** Nothing refers to such a node, and a caller may make any number, so none is remembered. */
  private static boolean isLoose(Node node) {
    return node.type() == ResourceType.SQL_OPERATION;
  }

  /** What a node depends on directly. */
  public List<Node> parents(Node node) {
    return links(node).parents();
  }

  /** Whether a node takes part: it is enabled, and it is not a test of something that is not. */
  public boolean isActive(Node node) {
    return node.isEnabled() && !links(node).orphan();
  }

  public boolean isInCycle(Node node) {
    return !isLoose(node) && !cycles.through(node).isEmpty();
  }

  /** What parsing and linking found wrong with a node. With an error among them, it has no SQL. */
  public List<Diagnostic> diagnostics(Node node) {
    Messages.Collector found = new Messages.Collector(node.declaration());
    node.messages().diagnostics().forEach(found::add);
    if (node.isEnabled()) {
      links(node).faults().forEach(found::add);
      for (Node other : node.broken() ? List.<Node>of() : resolver.namesakes(node)) {
        found.add(
            other.broken() ? Blocked.by(other).diagnostic() : WholeGraph.duplicate(node, other));
      }
      if (isInCycle(node)) {
        List<Node> cycle = cycles.through(node);
        found.add(cycleFaults.computeIfAbsent(cycle.get(0), first -> cycleFault(cycle)));
      }
    }
    return found.messages().diagnostics();
  }

  private Diagnostic cycleFault(List<Node> cycle) {
    List<Node> members = cycle.stream().sorted(Comparator.comparing(Node::id)).toList();
    Node first = members.get(0);
    Reference.Use edge =
        first.references().stream()
            .filter(
                use ->
                    members.stream()
                        .anyMatch(member -> member.name().equals(use.reference().name())))
            .findFirst()
            .orElseThrow();
    String names = members.stream().map(Node::name).collect(Collectors.joining(", "));
    return Diagnostic.error(
            "cycle",
            members.size() == 1
                ? names + " depends on itself"
                : "these nodes depend on each other in a cycle: " + names)
        .at(edge.place())
        .calledFrom(edge.stack());
  }

  /** The nodes of {@link #whole}, in its order, but for the generic tests. */
  List<Node> declaredNodes() {
    List<Node> all = workers.map(declarations.nodes(), this::node);
    return sorted(all.stream().filter(this::isActive).toList()).stream()
        .filter(this::isActive)
        .toList();
  }

  List<Node> sorted(List<Node> unsorted) {
    return cycles.sorted(unsorted);
  }

  @Override
  public Node resolve(Node from, Reference reference) {
    return resolver.resolve(from, reference);
  }

  @Override
  public Map<?, ?> graphDict() {
    return graphDict.get();
  }

  @Override
  public List<String> parentIds(Node node) {
    // A draft, which a template sees while its node is being parsed, has no references yet.
    return node.references().isEmpty() ? List.of() : Lists.transform(parents(node), Node::id);
  }

  @Override
  public List<String> macroIds(Node node) {
    GenericTest test = node.declaration().test();
    Code code = node.declaration().code();
    Namespace namespace = macros.namespace(node.packageName());
    Set<String> ids = new LinkedHashSet<>();
    Consumer<String> call =
        name -> macros.definition(namespace.find(name)).ifPresent(found -> ids.add(found.id()));
    if (test != null) {
      call.accept(test.qualifiedMacroName());
    } else if (code != null && !node.broken() && node.hasSql() && code.hasJinja()) {
      for (NameUse use : code.names()) {
        if (use.called()) {
          call.accept(use.name());
        }
      }
    }
    return List.copyOf(ids);
  }

  private Links links(Node node) {
    project.base().rendering().stopIfCancelled();
    Links known = links.get(node);
    if (known == null) {
      known = link(node);
      if (!isLoose(node)) {
        links.put(node, known);
      }
    }
    return known;
  }

  private Links link(Node node) {
    Set<Node> parents = new LinkedHashSet<>();
    List<Diagnostic> faults = new ArrayList<>();
    boolean optional = node.type() == ResourceType.TEST || node.type().isDescriptive();
    boolean orphan = false;
    List<Reference.Use> uses = new ArrayList<>(node.isEnabled() ? node.references() : List.of());
    uses.sort(Comparator.comparing(use -> use.reference().kind()));
    for (Reference.Use use : uses) {
      try {
        parents.add(resolver.resolve(node, use.reference()));
      } catch (Fault thrown) {
        Diagnostic fault = thrown.diagnostic().at(use.place()).calledFrom(use.stack());
        boolean disabled = fault.code().startsWith("disabled-");
        boolean absent = disabled || fault.code().startsWith("unknown-");
        orphan |= optional && absent;
        if (!optional || (!absent && node.type() == ResourceType.TEST)) {
          faults.add(fault);
        } else if (absent && !disabled) {
          faults.add(fault.asWarning());
        }
      }
    }
    return new Links(List.copyOf(parents), List.copyOf(faults), orphan);
  }
}
