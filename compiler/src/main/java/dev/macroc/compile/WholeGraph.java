package dev.macroc.compile;

import static java.util.Objects.requireNonNull;

import dev.macroc.compile.declare.Declarations;
import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.syntax.Tokens;
import dev.macroc.jinja.value.Dict;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.PackageFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Every node of a project.
 *
 * @param nodes those that take part, each after its parents
 * @param disabled the others
 * @param children what depends directly on each node that has any
 * @param diagnostics what is wrong with the project's files, rather than with one node
 * @param brokenFiles the files whose nodes may not all be known
 */
public record WholeGraph(
    List<Node> nodes,
    List<Node> disabled,
    Map<Node, List<Node>> children,
    List<Diagnostic> diagnostics,
    List<PackageFile> brokenFiles) {

  static WholeGraph of(Graph graph) {
    Declarations declarations = graph.declarations();
    List<Diagnostic> diagnostics = new ArrayList<>(graph.project().packages().missing().values());
    diagnostics.addAll(graph.macros().faults());
    List<Macros.Definition> ownMacros = graph.macros().definitions(graph.project().root().name());
    graph
        .workers()
        .map(ownMacros, WholeGraph::syntaxFault)
        .forEach(fault -> fault.ifPresent(diagnostics::add));
    diagnostics.addAll(declarations.diagnostics());
    List<PackageFile> brokenFiles = new ArrayList<>(declarations.brokenFiles());

    List<Declaration> declared = new ArrayList<>(declarations.nodes());
    for (Declarations.Tests tests : graph.workers().map(declarations.tests(), Supplier::get)) {
      declared.addAll(tests.declared());
      diagnostics.addAll(tests.faults());
      if (!tests.faults().isEmpty()) {
        brokenFiles.add(tests.file());
      }
    }
    List<Node> all = graph.workers().map(declared, graph::node);
    List<Boolean> active = graph.workers().map(all, graph::isActive);

    Map<String, Node> byId = new LinkedHashMap<>();
    List<Node> enabled = new ArrayList<>();
    List<Node> disabled = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      Node node = all.get(i);
      Node earlier = active.get(i) ? byId.putIfAbsent(node.id(), node) : null;
      if (earlier != null
          && (node.type() == ResourceType.TEST || node.type() == ResourceType.ANALYSIS)) {
        diagnostics.add(duplicate(node, earlier).at(node.declaration().place()));
      } else {
        (active.get(i) ? enabled : disabled).add(node);
      }
    }
    diagnostics.addAll(sharedRelations(enabled));

    Map<Node, List<Node>> children = new HashMap<>();
    for (Node node : enabled) {
      graph
          .parents(node)
          .forEach(
              parent -> children.computeIfAbsent(parent, absent -> new ArrayList<>()).add(node));
    }
    List<Node> sorted = graph.sorted(enabled);
    sorted.removeIf(node -> !graph.isActive(node));
    return new WholeGraph(sorted, disabled, children, diagnostics, brokenFiles);
  }

  /**
   * dbt refuses a macro that does not parse even if nothing calls it, so its author needs to know.
   */
  private static Optional<Diagnostic> syntaxFault(Macros.Definition definition) {
    try {
      definition.macro().parse();
      return Optional.empty();
    } catch (Fault fault) {
      return Optional.of(fault.diagnostic()).filter(found -> found.code().equals(Tokens.SYNTAX));
    }
  }

  public List<Node> childrenOf(Node node) {
    return children.getOrDefault(node, List.of());
  }

  /** The nodes that dbt lists as such, which include the tests of disabled nodes. */
  public List<Node> listed() {
    Stream<Node> orphans =
        disabled.stream().filter(node -> node.isEnabled() && node.type() == ResourceType.TEST);
    return Stream.concat(nodes.stream(), orphans.map(Node::disabled)).toList();
  }

  static Diagnostic duplicate(Node node, Node other) {
    Declaration declared = other.declaration();
    String place =
        declared.place().file().text().isEmpty()
            ? declared.file().content().path()
            : declared.place().toString();
    return Diagnostic.error(
        "duplicate-node",
        "the " + other.type() + " in " + place + " is also named '" + node.name() + "'");
  }

  private static List<Diagnostic> sharedRelations(List<Node> nodes) {
    List<Diagnostic> faults = new ArrayList<>();
    Map<String, Node> owners = new HashMap<>();
    for (Node node : nodes) {
      if (node.type().isRefable() && node.isStored() && !node.broken()) {
        Node owner = owners.putIfAbsent(node.relation().render(), node);
        if (owner != null
            && !(owner.name().equals(node.name())
                && owner.packageName().equals(node.packageName()))) {
          faults.add(
              Diagnostic.error(
                      "duplicate-relation",
                      owner.id()
                          + " and "
                          + node.id()
                          + " are both built as "
                          + node.relation().render())
                  .at(node.declaration().place())
                  .note("give one of them another alias or schema"));
        }
      }
    }
    return faults;
  }

  /** dbt's {@code graph}. */
  Dict asDict(NodeDict.Neighbours neighbours) {
    Map<String, Dict> sections = new LinkedHashMap<>();
    for (String name :
        List.of(
            "exposures",
            "functions",
            "groups",
            "metrics",
            "nodes",
            "sources",
            "semantic_models",
            "saved_queries",
            "unit_tests")) {
      sections.put(name, new Dict());
    }
    // dbt lists nodes in the order that it reads them, which is by package and kind.
    List<String> packages =
        nodes.stream()
            .map(node -> node.declaration().file().owner())
            .distinct()
            .sorted(Comparator.comparing(DbtPackage::root))
            .map(DbtPackage::name)
            .toList();
    Comparator<Node> asRead =
        Comparator.<Node, Integer>comparing(node -> packages.indexOf(node.packageName()))
            .thenComparing(Node::type)
            .thenComparing(node -> node.declaration().file().originalPath());
    for (Node node : listed().stream().sorted(asRead).toList()) {
      requireNonNull(sections.get(node.type().listing()))
          .put(node.id(), NodeDict.whole(node, neighbours));
    }
    return new Dict(sections);
  }
}
