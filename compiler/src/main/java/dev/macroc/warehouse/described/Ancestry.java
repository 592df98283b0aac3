package dev.macroc.warehouse.described;

import dev.macroc.warehouse.Upstream;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Which nodes are built before which. Any number of threads may ask at once. */
final class Ancestry {
  private final Upstream upstream;
  private final Map<String, Integer> numbers = new ConcurrentHashMap<>();
  private final AtomicInteger nextNumber = new AtomicInteger();

  /** As sets of {@link #numbers}, so that a deep graph costs a bit for each pair of nodes. */
  private final Map<String, BitSet> ancestors = new ConcurrentHashMap<>();

  Ancestry(Upstream upstream) {
    this.upstream = upstream;
  }

  /** What is no part of a run, such as a macro test, comes after every node. */
  boolean isAncestor(String candidate, String nodeId) {
    // Most questions are about a parent, and those need no walk.
    return !upstream.includes(nodeId)
        || upstream.parents(nodeId).contains(candidate)
        || ancestorsOf(nodeId).get(numberOf(candidate));
  }

  private BitSet ancestorsOf(String nodeId) {
    BitSet found = ancestors.get(nodeId);
    if (found == null) {
      found = new BitSet();
      for (String parent : upstream.parents(nodeId)) {
        found.or(ancestorsOf(parent));
        found.set(numberOf(parent));
      }
      ancestors.put(nodeId, found);
    }
    return found;
  }

  private int numberOf(String nodeId) {
    return numbers.computeIfAbsent(nodeId, first -> nextNumber.getAndIncrement());
  }
}
