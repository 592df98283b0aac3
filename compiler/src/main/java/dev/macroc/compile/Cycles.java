package dev.macroc.compile;

import dev.macroc.compile.node.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Orders nodes so that parents come first, and finds those that depend on themselves (by Tarjan's
 * method).
 */
final class Cycles {
  private static final int DONE = Integer.MAX_VALUE;

  private final Function<Node, List<Node>> parents;
  private final Map<Node, Integer> depths = new HashMap<>();
  private final List<Node> open = new ArrayList<>();
  private final List<Node> order = new ArrayList<>();
  private final Map<Node, List<Node>> cycles = new HashMap<>();

  Cycles(Function<Node, List<Node>> parents) {
    this.parents = parents;
  }

  /** The nodes that depend on each other along with this one, if there are any. */
  synchronized List<Node> through(Node node) {
    visit(node);
    return cycles.getOrDefault(node, List.of());
  }

  /** These nodes, each after its ancestors, and otherwise in the order given. */
  synchronized List<Node> sorted(List<Node> nodes) {
    // The order must not depend on which nodes were asked about before.
    depths.clear();
    order.clear();
    nodes.forEach(this::visit);
    return new ArrayList<>(order);
  }

  /** Gives the least depth of the open nodes that can be reached from this one. */
  private int visit(Node node) {
    Integer known = depths.putIfAbsent(node, open.size());
    if (known != null) {
      return known;
    }
    int depth = open.size();
    open.add(node);
    int lowest = DONE;
    for (Node parent : parents.apply(node)) {
      lowest = Math.min(lowest, visit(parent));
    }
    if (lowest < depth) {
      return lowest;
    }
    List<Node> closing = open.subList(depth, open.size());
    List<Node> component = List.copyOf(closing);
    closing.clear();
    for (Node member : component) {
      depths.put(member, DONE);
      order.add(member);
      if (lowest == depth) {
        cycles.put(member, component);
      }
    }
    return DONE;
  }
}
