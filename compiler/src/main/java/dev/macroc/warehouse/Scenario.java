package dev.macroc.warehouse;

import java.util.Locale;

/** Which run of a project is imagined. */
public enum Scenario {
  /** A node's own table does not exist yet. */
  FIRST_RUN,
  /** It exists, as the first run left it. */
  INCREMENTAL,
  /** It exists, and dbt was given {@code --full-refresh}. */
  FULL_REFRESH;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
