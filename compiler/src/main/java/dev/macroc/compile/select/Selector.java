package dev.macroc.compile.select;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.macroc.compile.Graph;
import dev.macroc.compile.WholeGraph;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.compile.select.Expression.Criterion;
import dev.macroc.compile.select.Expression.Difference;
import dev.macroc.compile.select.Expression.Intersection;
import dev.macroc.compile.select.Expression.Union;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Globs;
import dev.macroc.project.yaml.Yaml;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Applies a {@link Selection} to a graph. */
public final class Selector {
  /** The selected nodes, parents first, and a warning for each term that matched nothing. */
  public record Selected(List<Node> nodes, List<Diagnostic> warnings) {}

  /** Nodes that are selected, and tests that will be if the rest of their parents are. */
  private record Found(Set<Node> sure, Set<Node> pending) {}

  private final Graph graph;
  private final WholeGraph whole;
  private final Candidates candidates;
  private final Selection selection;
  private final List<Diagnostic> warnings = new ArrayList<>();
  private final Set<String> openSelectors = new HashSet<>();

  private Selector(Graph graph, Selection selection) {
    this.graph = graph;
    this.whole = graph.whole();
    this.candidates = new Candidates(whole.nodes());
    this.selection = selection;
  }

  /**
   * Parses the whole graph, and picks from it.
   *
   * @throws Fault if the selection is not valid
   */
  public static Selected select(Graph graph, Selection selection) {
    Selector selector = new Selector(graph, selection);
    Set<Node> chosen = selector.chosen();
    List<ResourceType> types =
        selection.resourceTypes().stream().map(SelectorMethods::resourceType).toList();
    return new Selected(
        selector.whole.nodes().stream()
            .filter(
                node ->
                    chosen.contains(node)
                        && node.type() != ResourceType.GROUP
                        && (types.isEmpty() || types.contains(node.type())))
            .toList(),
        selector.warnings);
  }

  private Set<Node> chosen() {
    if (selection.selector() != null) {
      return named(selection.selector()).sure();
    }
    if (selection.select().isEmpty() && selection.exclude().isEmpty()) {
      for (Yaml selector : graph.project().selectors()) {
        if (Py.str(selector.get("default").value()).equalsIgnoreCase("true")) {
          return named(selector.require("name").string()).sure();
        }
      }
    }
    Found included =
        selection.select().isEmpty()
            ? new Found(new HashSet<>(whole.nodes()), new HashSet<>())
            : evaluate(SelectorSyntax.parse(selection.select(), selection.tests()));
    included
        .sure()
        .removeAll(
            evaluate(SelectorSyntax.parse(selection.exclude(), IndirectSelection.EAGER)).sure());
    return included.sure();
  }

  private Found named(String name) {
    Map<String, Yaml> definitions = new LinkedHashMap<>();
    graph
        .project()
        .selectors()
        .forEach(
            selector ->
                definitions.put(selector.require("name").string(), selector.require("definition")));
    List<Found> matches = new ArrayList<>();
    definitions.forEach(
        (candidate, definition) -> {
          if (Globs.matcher(name).test(candidate)) {
            if (!openSelectors.add(candidate)) {
              throw definition.fault("the selector '" + candidate + "' is defined by itself");
            }
            matches.add(evaluate(SelectorSyntax.parse(definition, selection.tests())));
            openSelectors.remove(candidate);
          }
        });
    if (matches.isEmpty()) {
      throw Diagnostic.error("invalid-selector", "selectors.yml has no selector '" + name + "'")
          .suggest(name, definitions.keySet())
          .fault();
    }
    return combine(matches, Set::addAll);
  }

  private Found evaluate(Expression expression) {
    if (expression instanceof Union union) {
      return combine(union.parts().stream().map(this::evaluate).toList(), Set::addAll);
    }
    if (expression instanceof Intersection intersection) {
      return combine(intersection.parts().stream().map(this::evaluate).toList(), Set::retainAll);
    }
    if (expression instanceof Difference difference) {
      return combine(
          List.of(evaluate(difference.included()), evaluate(difference.excluded())),
          Set::removeAll);
    }
    return find((Criterion) expression);
  }

  private Found combine(List<Found> parts, BiConsumer<Set<Node>, Set<Node>> operation) {
    Set<Node> sure = new HashSet<>();
    Set<Node> possible = new HashSet<>();
    BiConsumer<Set<Node>, Set<Node>> step = Set::addAll;
    for (Found part : parts) {
      step.accept(sure, part.sure());
      step.accept(possible, Sets.union(part.sure(), part.pending()));
      step = operation;
    }
    return selection.tests() == IndirectSelection.EAGER
        ? new Found(sure, possible)
        : settle(sure, possible, selection.tests());
  }

  private Found find(Criterion criterion) {
    Set<Node> matched =
        criterion.method().equals("selector")
            ? named(criterion.value()).sure()
            : candidates.of(criterion.method(), criterion.value()).stream()
                .filter(SelectorMethods.of(criterion.method(), criterion.value(), graph.project()))
                .collect(Collectors.toSet());
    if (matched.isEmpty()) {
      warnings.add(
          Diagnostic.warning(
                  "empty-selection",
                  "'" + criterion.method() + ":" + criterion.value() + "' matches no enabled node")
              .suggest(criterion.value(), Lists.transform(whole.nodes(), Node::name)));
    }
    Set<Node> found = reach(matched, graph::parents, criterion.parents());
    found.addAll(reach(matched, whole::childrenOf, criterion.children()));
    if (criterion.childrensParents()) {
      found.addAll(ancestry(reach(matched, whole::childrenOf, Expression.UNLIMITED)));
    }
    Set<Node> tests =
        found.stream()
            .flatMap(node -> whole.childrenOf(node).stream())
            .filter(SelectorMethods::isTest)
            .collect(Collectors.toSet());
    return settle(found, tests, criterion.tests());
  }

  /** Adds those of the tests that the mode lets in. */
  private Found settle(Set<Node> sure, Set<Node> tests, IndirectSelection mode) {
    if (mode == IndirectSelection.EMPTY) {
      return new Found(sure, Set.of());
    }
    Set<Node> available = mode == IndirectSelection.BUILDABLE ? ancestry(sure) : Set.copyOf(sure);
    Predicate<Node> isAvailable =
        parent ->
            available.contains(parent)
                || (mode == IndirectSelection.BUILDABLE && parent.type() == ResourceType.SOURCE);
    tests.stream()
        .filter(
            test ->
                mode == IndirectSelection.EAGER
                    || graph.parents(test).stream().allMatch(isAvailable))
        .forEach(sure::add);
    return new Found(sure, tests);
  }

  private Set<Node> ancestry(Set<Node> nodes) {
    return reach(nodes, graph::parents, Expression.UNLIMITED);
  }

  /** These nodes, and all within a number of steps of them. */
  public static Set<Node> reach(
      Collection<Node> start, Function<Node, List<Node>> step, int steps) {
    Set<Node> reached = new HashSet<>(start);
    Collection<Node> frontier = start;
    for (int i = 0; i < steps && !frontier.isEmpty(); i++) {
      List<Node> next = new ArrayList<>();
      for (Node node : frontier) {
        step.apply(node).stream().filter(reached::add).forEach(next::add);
      }
      frontier = next;
    }
    return reached;
  }
}
