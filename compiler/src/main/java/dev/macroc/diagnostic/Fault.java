package dev.macroc.diagnostic;

import java.util.Arrays;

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

  /** What to tell a user about anything that was thrown. */
  public static Diagnostic explain(Throwable failure) {
    if (failure instanceof Fault fault) {
      return fault.diagnostic;
    }
    if (failure instanceof StackOverflowError) {
      return Diagnostic.error("nesting-limit", "this is nested too deeply to process");
    }
    if (failure instanceof OutOfMemoryError) {
      return Diagnostic.error("memory-limit", "this needs more memory than macroc has");
    }
    StackTraceElement[] trace = failure.getStackTrace();
    StackTraceElement ours =
        Arrays.stream(trace)
            .filter(frame -> frame.getClassName().startsWith("dev.macroc"))
            .findFirst()
            .orElse(null);
    String place =
        ours == null ? "" : " in " + ours.getClassName() + ", line " + ours.getLineNumber();
    return Diagnostic.error("internal", "macroc itself failed here; please report this")
        .note(failure.getClass().getSimpleName() + place + ": " + failure.getMessage());
  }

  public Diagnostic diagnostic() {
    return diagnostic;
  }
}
