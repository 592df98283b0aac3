package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.InterpretException;
import dev.macroc.diagnostic.Diagnostic;

/** Puts into words a failure that is not one of the faults that the code looks for. */
final class Breakdown {
  private Breakdown() {}

  static Diagnostic describe(Throwable problem) {
    if (problem instanceof StackOverflowError) {
      return Diagnostic.error(Limits.CODE, "recursion went deeper than the thread's stack allows");
    }
    if (problem instanceof OutOfMemoryError) {
      return Diagnostic.error(Limits.CODE, "rendering needed more memory than there is");
    }
    Throwable cause = problem instanceof InterpretException ? problem.getCause() : problem;
    return Diagnostic.error("internal", "macroc failed here with " + cause)
        .note("this is a bug in macroc: please report it");
  }
}
