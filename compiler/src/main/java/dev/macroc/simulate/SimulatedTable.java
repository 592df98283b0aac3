package dev.macroc.simulate;

import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node's table after one step.
 *
 * @param rows sorted by the node's key, a snapshot's start, and then every column
 * @param removed the rows that the step before had and this one lacks, in this step's columns
 */
public record SimulatedTable(List<DuckDb.Column> columns, List<Row> rows, List<Row> removed) {
  /** What a step did to a row. */
  public enum Change {
    NONE,
    ADDED,
    /** A snapshot's version was open, and now has an end. */
    CLOSED,
    /** The row has the key of an earlier one, and other values. */
    UPDATED,
    REMOVED
  }

  /** Each value is as DuckDB casts it to text. */
  public record Row(List<@Nullable String> values, Change change) {}

  public List<String> columnNames() {
    return columns.stream().map(DuckDb.Column::name).toList();
  }
}
