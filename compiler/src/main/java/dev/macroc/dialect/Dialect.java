package dev.macroc.dialect;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The warehouses that macroc compiles for, each named as its dbt adapter is. */
public enum Dialect {
  DUCKDB,
  POSTGRES,
  REDSHIFT,
  SNOWFLAKE,
  BIGQUERY,
  SPARK;

  private final String id = name().toLowerCase(Locale.ROOT);

  public static Optional<Dialect> named(String id) {
    return Arrays.stream(values()).filter(dialect -> dialect.id.equals(id)).findFirst();
  }

  /** The adapter's name, which is also {@code target.type}. */
  public String id() {
    return id;
  }

  /** This adapter and those that it inherits macros from, nearest first. */
  public List<String> lineage() {
    return this == REDSHIFT ? List.of(id, POSTGRES.id) : List.of(id);
  }

  @Override
  public String toString() {
    return id;
  }
}
