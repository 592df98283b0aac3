package dev.macroc.compile.node;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Span;

/**
 * The fault of a node that is sound itself, but needs something that is broken and already
 * reported.
 */
public final class Blocked {
  public static final String CODE = "blocked";

  private Blocked() {}

  public static Fault by(Diagnostic cause) {
    Span place = cause.span();
    return by(place == null ? cause.message() : place.file().path());
  }

  public static Fault by(Node broken) {
    return by(broken.declaration().file().content().path());
  }

  private static Fault by(String culprit) {
    return new Fault(CODE, "not compiled, because of the fault in " + culprit);
  }
}
