package dev.macroc.sql.translate;

/** What became of a query. */
public sealed interface Translation {
  /**
   * One DuckDB query, for a session in UTC. Its columns have the names that the warehouse would
   * give them. Where the meaning depends on the data, it raises an error rather than differ.
   */
  record Translated(String sql) implements Translation {}

  record Refused(String reason) implements Translation {}
}
