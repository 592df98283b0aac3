package dev.macroc.diagnostic;

/** A fault in the user's input. It has no Java stack trace, as users never see one. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Diagnostic diagnostic;

  public Fault(String code, String message) {
    this(Diagnostic.error(code, message));
  }

  Fault(Diagnostic diagnostic) {
    super(diagnostic.message(), null, false, false);
    this.diagnostic = diagnostic;
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
