package dev.macroc.compile.context;

import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.jinja.RenderOptions;
import org.jspecify.annotations.Nullable;

/** What every render of one project shares. */
public interface Scope extends NodeDict.Neighbours {
  Macros macros();

  /** How to render a node in the parse phase or, given null, a macro that names nodes. */
  RenderOptions parsing(@Nullable Declaration node);
}
