package dev.macroc.compile;

import dev.macroc.compile.node.Declaration;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.RenderObserver;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The macro files that each node's parse has called into, by path. */
final class MacroUse {
  private final Map<String, Set<String>> byNodeId = new ConcurrentHashMap<>();

  /** Nodes share the answers of the macros that name them, so those count for every node. */
  private final Set<String> forNaming = ConcurrentHashMap.newKeySet();

  /** An observer for the parse of a node or, given null, for a macro that names nodes. */
  RenderObserver observer(@Nullable Declaration node) {
    Set<String> files =
        node == null
            ? forNaming
            : byNodeId.computeIfAbsent(node.id(), id -> ConcurrentHashMap.newKeySet());
    return new RenderObserver() {
      @Override
      public void macroCalled(Macro macro, @Nullable Span callSite, Object result) {
        files.add(macro.block().whole().file().path());
      }
    };
  }

  boolean reaches(Declaration node, Set<String> paths) {
    return !Collections.disjoint(forNaming, paths)
        || !Collections.disjoint(byNodeId.getOrDefault(node.id(), Set.of()), paths);
  }
}
