package dev.macroc.sql.translate;

/** Ends a translation. Its message is the reason that the user reads. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason, null, false, false);
  }

  static Refusal of(String construct) {
    return new Refusal(construct + " is not translated");
  }
}
