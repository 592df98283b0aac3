package dev.macroc.diagnostic;

import java.util.Locale;

/** Whether a diagnostic fails the run. */
public enum Severity {
  ERROR,
  WARNING;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
