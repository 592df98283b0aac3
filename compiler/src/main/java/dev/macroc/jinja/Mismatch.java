package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Tokens;

/** The ways in which tags fail to pair up. */
final class Mismatch {
  private Mismatch() {}

  static Fault neverClosed(String tag, Span place) {
    return Tokens.error(place, "this '" + tag + "' is never closed with {% end" + tag + " %}");
  }

  static Fault stray(String tag, Span place) {
    return Tokens.error(place, "this '" + tag + "' belongs to no open tag");
  }

  static Fault unexpected(String tag, Span place, String openTag, Span opened) {
    return Tokens.error(
        place,
        "expected {%% end%s %%} to close the '%s' on line %d, but found '%s'"
            .formatted(openTag, openTag, opened.line(), tag));
  }
}
