package dev.macroc.testing.spec;

import dev.macroc.dialect.Dialect;
import java.util.List;

/** The dialects of a run, and what chose them. */
public record Dialects(List<Dialect> all, Origin origin) {
  public enum Origin {
    /** They were asked for, so no other is used. */
    OPTION,
    /** macroc.yml lists them, so the goldens of any other are orphans. */
    SETTINGS,
    /** They have goldens already. */
    GOLDENS,
    /** The profiles.yml in the project's own folder has this adapter. */
    PROFILE,
    /** Nothing names any, so it is DuckDB. */
    ASSUMED
  }

  /** Whether every node and every macro test runs on a dialect. */
  public boolean covers(Dialect dialect) {
    return all.contains(dialect);
  }

  /** Whether a macro test that names a dialect runs on it. */
  public boolean admits(Dialect dialect) {
    return origin != Origin.OPTION || covers(dialect);
  }

  /** Whether the run knows every golden that a dialect should have. */
  public boolean accountsFor(Dialect dialect) {
    return origin == Origin.SETTINGS || covers(dialect);
  }
}
