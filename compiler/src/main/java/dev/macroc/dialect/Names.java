package dev.macroc.dialect;

import java.util.Locale;

/** How each warehouse quotes, stores and compares the names of relations and columns. */
public final class Names {
  private Names() {}

  public static String quoteCharacter(Dialect dialect) {
    return dialect == Dialect.BIGQUERY || dialect == Dialect.SPARK ? "`" : "\"";
  }

  /** {@code name} in quotes, as dbt writes it: a backtick inside backticks is left as it is. */
  public static String quote(Dialect dialect, String name) {
    return quoteCharacter(dialect).equals("`")
        ? "`" + name + "`"
        : "\"" + name.replace("\"", "\"\"") + "\"";
  }

  /** The letter case in which the warehouse stores a column's name. */
  public static String storedColumn(Dialect dialect, String name, boolean quoted) {
    return switch (dialect) {
      case DUCKDB, BIGQUERY, SPARK -> name;
      case POSTGRES -> quoted ? name : name.toLowerCase(Locale.ROOT);
      case REDSHIFT -> name.toLowerCase(Locale.ROOT);
      case SNOWFLAKE -> quoted ? name : name.toUpperCase(Locale.ROOT);
    };
  }

  /** The letter case in which the warehouse stores one part of a relation's name. */
  public static String storedRelation(Dialect dialect, String name, boolean quoted) {
    return dialect == Dialect.SPARK
        ? name.toLowerCase(Locale.ROOT)
        : storedColumn(dialect, name, quoted);
  }

  /** Whether two stored names that differ only in letter case are different relations. */
  public static boolean relationsDifferByCase(Dialect dialect) {
    return dialect == Dialect.POSTGRES
        || dialect == Dialect.SNOWFLAKE
        || dialect == Dialect.BIGQUERY;
  }
}
