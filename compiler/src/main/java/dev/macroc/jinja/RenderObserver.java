package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import org.jspecify.annotations.Nullable;

/** Hears what a render does, on the thread that renders. */
public interface RenderObserver {
  /** A macro is about to run. */
  default void macroEntered(Macro macro) {}

  /** A macro has returned. The call site is null if no template made the call. */
  default void macroCalled(Macro macro, @Nullable Span callSite, Object result) {}

  /** One of {@link Template#branches()} or {@link Macro#branches()} is about to run. */
  default void branchTaken(Span branch) {}
}
