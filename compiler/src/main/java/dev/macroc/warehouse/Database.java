package dev.macroc.warehouse;

import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Tables;
import dev.macroc.warehouse.agate.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The database as one node sees it. What it cannot answer is a {@link dev.macroc.diagnostic.Fault},
 * never a guess.
 */
public interface Database {
  /**
   * An answer.
   *
   * @param origin where it came from, such as "the seed file", worded to follow "from"
   */
  record Answer<T>(T value, String origin) {}

  /**
   * The relations that are called {@code name} in any letter case, each under its stored name and
   * with its type. A part that is null matches any.
   */
  Answer<List<Relation>> relations(TableName name);

  /** The names of the schemas in a database, or in any if it is null. */
  Answer<List<String>> schemas(@Nullable String database);

  /** The columns of a relation. One that does not exist has none. */
  Answer<List<Column>> columns(TableName name);

  /** The columns that a query would return. */
  Answer<List<Column>> columnsOfQuery(String sql);

  /** Takes one or more statements, and answers the last if {@code fetch} is set. */
  Answer<Table> execute(String sql, boolean fetch);

  /** The tables as they are now, for validating SQL. Later statements do not change them. */
  default Tables tables() {
    return Tables.NONE;
  }

  /** Validates SQL against the tables as they are now. */
  Analysis analyze(String sql);
}
