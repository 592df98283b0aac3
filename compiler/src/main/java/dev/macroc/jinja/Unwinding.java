package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.InterpretException;
import dev.macroc.diagnostic.Diagnostic;

/** Leaves Jinjava's nodes, which wrap every other kind of exception. It has no stack trace. */
abstract sealed class Unwinding extends InterpretException {
  private static final long serialVersionUID = 1L;

  private Unwinding(String message) {
    super(message);
  }

  @Override
  public final synchronized Throwable fillInStackTrace() {
    return this;
  }

  /** A fault that has been given its place and its macro stack. */
  static final class Failure extends Unwinding {
    private static final long serialVersionUID = 1L;

    final transient Diagnostic diagnostic;

    Failure(Diagnostic diagnostic) {
      super(diagnostic.message());
      this.diagnostic = diagnostic;
    }
  }

  /** A {@code return()} from the middle of an expression, or from a closure. */
  static final class Return extends Unwinding {
    private static final long serialVersionUID = 1L;

    final transient Object value;

    Return(Object value) {
      super("return");
      this.value = value;
    }
  }
}
