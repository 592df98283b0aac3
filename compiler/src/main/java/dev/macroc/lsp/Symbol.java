package dev.macroc.lsp;

import dev.macroc.compile.node.Declaration;
import dev.macroc.jinja.Macro;

/** What a {@link Mention} means. */
sealed interface Symbol {
  /**
   * A macro.
   *
   * @param runs the variant that it dispatches to, or else itself
   */
  record OfMacro(Macro named, Macro runs) implements Symbol {}

  /** A model, seed, snapshot or source table. */
  record OfNode(Declaration node) implements Symbol {}

  record OfVar(String name) implements Symbol {}
}
