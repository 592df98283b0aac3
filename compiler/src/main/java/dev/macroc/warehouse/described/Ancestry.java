package dev.macroc.warehouse.described;

import dev.macroc.warehouse.Upstream;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/**
 * The ancestors of one node. Most questions are about a parent, so it walks no further than it
 * must.
 */
final class Ancestry {
  private final Upstream upstream;
  private final Set<String> found = new HashSet<>();
  private final Queue<String> unexplored = new ArrayDeque<>();

  Ancestry(Upstream upstream, String nodeId) {
    this.upstream = upstream;
    unexplored.add(nodeId);
  }

  synchronized boolean contains(String id) {
    while (!found.contains(id) && !unexplored.isEmpty()) {
      upstream.parents(unexplored.remove()).stream().filter(found::add).forEach(unexplored::add);
    }
    return found.contains(id);
  }
}
