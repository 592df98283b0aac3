package dev.macroc.diagnostic;

/** One call on the macro stack: which macro, and where it was called. */
public record Frame(String macro, Span callSite) {
  public Frame {
    callSite = callSite.written();
  }
}
