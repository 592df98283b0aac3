package dev.macroc.dialect;

import java.util.Locale;
import java.util.Optional;

/** The names that Python's drivers give to the types in a result, which are not the catalog's. */
public final class DriverTypes {
  private DriverTypes() {}

  /** Empty where the adapter reports a query's columns as it does a table's. */
  public static Optional<String> name(Dialect dialect, ColumnType type) {
    return switch (dialect) {
      case POSTGRES -> Optional.of(postgres(type));
      case REDSHIFT -> Optional.of(redshift(type));
      case SNOWFLAKE -> Optional.of(snowflake(type));
      case DUCKDB, BIGQUERY, SPARK -> Optional.empty();
    };
  }

  private static String postgres(ColumnType type) {
    return switch (type.family()) {
      case INTEGER -> type.name().equals("bigint") ? "LONGINTEGER" : "INTEGER";
      case TEXT -> "STRING";
      case INSTANT -> "DATETIMETZ";
      case ARRAY -> postgres(type.members().get(0).type()) + "ARRAY";
      case STRUCT, OTHER ->
          type.name().equals("bytea") ? "BINARY" : type.name().toUpperCase(Locale.ROOT);
      case DECIMAL, FLOAT, BOOLEAN, DATE, TIME, DATETIME -> type.family().name();
    };
  }

  private static String redshift(ColumnType type) {
    return switch (type.family()) {
      case TEXT -> type.name().equals("character") ? "BPCHAR" : "STRING";
      case FLOAT -> type.name().equals("real") ? "REAL" : "FLOAT";
      case TIME -> "TIME";
      case DATETIME -> "TIMESTAMP";
      case INSTANT -> "TIMESTAMPTZ";
      default -> type.name().toUpperCase(Locale.ROOT);
    };
  }

  private static String snowflake(ColumnType type) {
    return switch (type.family()) {
      case DECIMAL -> "FIXED";
      case FLOAT -> "REAL";
      case TEXT -> "TEXT";
      default -> type.name();
    };
  }
}
