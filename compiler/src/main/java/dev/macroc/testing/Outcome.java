package dev.macroc.testing;

import java.util.Locale;

/** How one test ended. */
public enum Outcome {
  PASSED,
  /** Its golden was written, being new or different. */
  APPROVED,
  /** Its golden was an orphan, and was deleted. */
  REMOVED,
  /** Its SQL differs from its golden, or from what the test spells out. */
  CHANGED,
  /** It has no golden yet. */
  MISSING,
  /** It is a golden that pins nothing any more. */
  ORPHANED,
  /** It did not render, its SQL is invalid, or a value, an error or rows were not as expected. */
  FAILED;

  public boolean isFailure() {
    return this != PASSED && this != APPROVED && this != REMOVED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
