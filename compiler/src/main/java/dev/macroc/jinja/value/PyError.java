package dev.macroc.jinja.value;

import dev.macroc.diagnostic.Fault;

/** The faults that Python raises as exceptions, each under its diagnostic code. */
public final class PyError {
  private PyError() {}

  public static Fault type(String message) {
    return new Fault("type-error", message);
  }

  public static Fault value(String message) {
    return new Fault("value-error", message);
  }

  public static Fault key(Object key) {
    return lookup("key " + Py.repr(key) + " not found");
  }

  public static Fault lookup(String message) {
    return new Fault("lookup-error", message);
  }

  public static Fault arithmetic(String message) {
    return new Fault("arithmetic-error", message);
  }

  /** Something that Python does and macroc does not. It is refused rather than guessed at. */
  public static Fault unsupported(String what) {
    return new Fault("unsupported", what + " is not supported");
  }

  /** Whether a fault is Python's TypeError, which a few filters and tests catch. */
  public static boolean isTypeError(Fault fault) {
    return fault.diagnostic().code().equals("type-error");
  }
}
