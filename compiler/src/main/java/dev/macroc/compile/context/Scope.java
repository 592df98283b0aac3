package dev.macroc.compile.context;

import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.jinja.RenderObserver;
import org.jspecify.annotations.Nullable;

/** What every render of one project shares. */
public interface Scope extends NodeDict.Neighbours {
  Macros macros();

  /** What hears of the renders whose result is used. In the parse phase, those are only names. */
  @Nullable RenderObserver observer();
}
