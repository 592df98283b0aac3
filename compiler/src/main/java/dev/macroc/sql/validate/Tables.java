package dev.macroc.sql.validate;

import java.util.List;
import java.util.Optional;

/** The tables that a statement can read. */
@FunctionalInterface
public interface Tables {
  Tables NONE = name -> Optional.empty();

  /**
   * The columns of a table: {@link Shape#OPEN} if only its existence is known, and empty if not
   * even that is.
   *
   * @param name one to three parts, unquoted, in the letter case in which the dialect stores them
   */
  Optional<Shape> find(List<String> name);

  /** Whether the table may have a primary key, which on Postgres loosens the rule for GROUP BY. */
  default boolean mayHavePrimaryKey(List<String> name) {
    return true;
  }
}
