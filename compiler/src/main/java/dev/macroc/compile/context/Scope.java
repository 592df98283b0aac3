package dev.macroc.compile.context;

import dev.macroc.compile.macro.Macros;
import dev.macroc.compile.node.NodeDict;
import dev.macroc.project.Project;

/** What every render of one project shares. */
public interface Scope extends NodeDict.Neighbours {
  Project project();

  Macros macros();
}
