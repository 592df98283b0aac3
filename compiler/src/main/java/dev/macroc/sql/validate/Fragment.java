package dev.macroc.sql.validate;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.SqlScript;
import java.util.List;
import java.util.Set;

/** The pieces of SQL that a macro may give, each with the statement that it is checked inside. */
public enum Fragment {
  STATEMENTS("", ""),
  /** An expression, or the items of a select list. */
  EXPRESSIONS("select ", "\nfrom fragment"),
  /** {@code a as (...), b as (...) select ...}, for a model that writes the WITH. */
  CTES_AND_QUERY("with ", ""),
  /** {@code a as (...), b as (...)}. */
  CTES("with ", "\nselect 1"),
  /** What follows FROM: joins, WHERE, GROUP BY and so on. */
  CLAUSES("select * from fragment as f ", ""),
  TYPE("select cast(null as ", "\n)");

  /** What only the rest of the query could tell, when a fragment is a part of a SELECT. */
  private static final Set<String> NEEDS_CONTEXT =
      Set.of(Rule.UNGROUPED_COLUMN.code(), Rule.UNKNOWN_TABLE.code(), Rule.UNKNOWN_WINDOW.code());

  private final String before;
  private final String after;

  Fragment(String before, String after) {
    this.before = before;
    this.after = after;
  }

  /** The first kind that {@code sql} can be read as, or else the one that reads the most of it. */
  public static Fragment fitting(String sql, Dialect dialect) {
    Fragment best = STATEMENTS;
    int furthest = -1;
    for (Fragment kind : values()) {
      SqlScript script = SqlScript.parse(kind.around(sql), dialect);
      if (script.errors().isEmpty()) {
        return kind;
      }
      int reached = script.errors().get(0).start() - kind.before.length();
      if (reached > furthest) {
        best = kind;
        furthest = reached;
      }
    }
    return best;
  }

  /** The faults in {@code sql} as a fragment of this kind, at its own offsets. */
  public List<Finding> validate(String sql, Dialect dialect, Tables tables) {
    boolean partOfSelect = this == EXPRESSIONS || this == CLAUSES;
    Pass pass = new Pass(dialect, tables, this == CTES);
    return Validator.validate(around(sql), pass).findings().stream()
        .filter(found -> !partOfSelect || !NEEDS_CONTEXT.contains(found.diagnostic().code()))
        .map(
            found ->
                new Finding(found.diagnostic(), own(found.start(), sql), own(found.end(), sql)))
        .toList();
  }

  private String around(String sql) {
    return before + sql + after;
  }

  private int own(int offset, String sql) {
    return Math.max(0, Math.min(offset - before.length(), sql.length()));
  }
}
