package dev.macroc.testing.golden;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import org.jspecify.annotations.Nullable;

/**
 * What wrote a piece of SQL.
 *
 * @param macro null if it was a file's own text, such as a model's
 * @param place the file, with the line for a macro
 */
public record Author(@Nullable String macro, String place) {
  static Author of(Macro macro) {
    Span name = macro.block().nameSpan();
    return new Author(macro.name(), name.file().path() + ":" + name.line());
  }

  @Override
  public String toString() {
    return macro == null ? place : "macro " + macro + " (" + place + ")";
  }
}
