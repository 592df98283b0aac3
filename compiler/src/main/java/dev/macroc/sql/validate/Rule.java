package dev.macroc.sql.validate;

import java.util.Locale;

/** The kinds of fault in SQL. Users write their codes in suppressions, so the names are stable. */
public enum Rule {
  SYNTAX,
  UNKNOWN_COLUMN,
  /** The only warning: the column is missing from a list that may be partial. */
  UNLISTED_COLUMN,
  AMBIGUOUS_COLUMN,
  UNKNOWN_TABLE,
  DUPLICATE_NAME,
  UNNAMED_COLUMN,
  COLUMN_COUNT,
  UNGROUPED_COLUMN,
  MISPLACED_AGGREGATE,
  NESTED_AGGREGATE,
  MISPLACED_WINDOW,
  NESTED_WINDOW,
  UNKNOWN_WINDOW,
  INVALID_WINDOW,
  INVALID_CALL,
  INVALID_KEY,
  UNKNOWN_TYPE,
  TYPE_MISMATCH;

  public String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
