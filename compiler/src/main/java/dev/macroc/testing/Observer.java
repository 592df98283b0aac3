package dev.macroc.testing;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.RenderObserver;
import dev.macroc.testing.golden.Calls;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hears every render of a run: what they reach together, and what each one calls. */
final class Observer implements RenderObserver {
  private static final ThreadLocal<@Nullable Calls> RECORDING = new ThreadLocal<>();

  private final Set<Span> reached = ConcurrentHashMap.newKeySet();

  /** Does some rendering on this thread, and notes its macro calls. */
  static <T> T recording(Calls calls, Supplier<T> work) {
    RECORDING.set(calls);
    try {
      return work.get();
    } finally {
      RECORDING.remove();
    }
  }

  /** The branches that were taken, and the names in the definitions of the macros that ran. */
  Set<Span> reached() {
    return reached;
  }

  @Override
  public void macroEntered(Macro macro) {
    reach(macro.block().nameSpan());
  }

  @Override
  public void branchTaken(Span branch) {
    reach(branch);
  }

  /** Nearly all places are known already, and reading takes no lock. */
  private void reach(Span place) {
    if (!reached.contains(place)) {
      reached.add(place);
    }
  }

  @Override
  public void macroCalled(Macro macro, @Nullable Span callSite, Object result) {
    Calls calls = RECORDING.get();
    if (calls != null) {
      calls.add(macro, callSite, result);
    }
  }
}
