package dev.macroc.lsp;

import dev.macroc.compile.Compilation;
import dev.macroc.compile.Compiled;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.RenderObserver;
import dev.macroc.jinja.RenderOptions;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One compile of a node, and what some of its macro calls gave.
 *
 * @param results of the first few calls that were wanted, in order
 */
record Trace(Compiled compiled, List<Object> results) {
  private static final int MOST_RESULTS = 50;

  /** {@code wanted} is given each macro that is called, and where. */
  static Trace of(Document document, Node node, BiPredicate<Macro, Span> wanted) {
    Queue<Object> results = new ConcurrentLinkedQueue<>();
    RenderObserver observer =
        new RenderObserver() {
          @Override
          public void macroCalled(Macro macro, @Nullable Span callSite, Object result) {
            Span site = callSite == null ? macro.block().nameSpan() : callSite.written();
            if (wanted.test(macro, site) && results.size() < MOST_RESULTS) {
              results.add(result);
            }
          }
        };
    try (Compilation compilation =
        document.compilation(RenderOptions.DEFAULT.withObserver(observer))) {
      return new Trace(compilation.compile(node), List.copyOf(results));
    }
  }
}
