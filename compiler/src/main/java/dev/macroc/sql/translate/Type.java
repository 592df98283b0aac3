package dev.macroc.sql.translate;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** As much of a value's type as decides what an operator means. */
enum Type {
  /** The NULL literal, which takes the type of its neighbours. */
  NULL,
  BOOLEAN,
  INTEGER,
  DECIMAL,
  FLOAT,
  TEXT,
  DATE,
  /** A date and a time of day in no zone. */
  DATETIME,
  INSTANT,
  /** An interval of whole days, weeks, months or years. */
  DAYS,
  INTERVAL,
  /** The {@code day} of {@code dateadd(day, 1, d)}. */
  DATE_PART,
  /** Can be selected and tested for NULL, and nothing else. */
  OTHER;

  private static final List<Type> NUMBERS = List.of(INTEGER, DECIMAL, FLOAT);
  private static final List<Type> MOMENTS = List.of(DATE, DATETIME, INSTANT);

  /** The type that DuckDB holds a column of {@code dialect} in. */
  static Type ofColumn(String duckDbType, Dialect dialect) {
    return of(ColumnType.parse(Dialect.DUCKDB, duckDbType), dialect);
  }

  static Type of(ColumnType type, Dialect dialect) {
    return switch (type.family()) {
      case BOOLEAN -> BOOLEAN;
      case INTEGER -> INTEGER;
      // Snowflake's integers are NUMBER(38, 0).
      case DECIMAL ->
          dialect == Dialect.SNOWFLAKE && Objects.equals(type.scale(), 0) ? INTEGER : DECIMAL;
      case FLOAT -> FLOAT;
      case TEXT -> TEXT;
      case DATE -> DATE;
      case DATETIME -> DATETIME;
      case INSTANT -> INSTANT;
      default -> OTHER;
    };
  }

  boolean isNumber() {
    return NUMBERS.contains(this);
  }

  boolean isMoment() {
    return MOMENTS.contains(this);
  }

  /** The type that holds both. Every warehouse, and DuckDB, widens numbers and moments alike. */
  Type with(Type other) {
    if (this == other || other == NULL) {
      return this;
    }
    if (this == NULL) {
      return other;
    }
    if ((isNumber() && other.isNumber()) || (isMoment() && other.isMoment())) {
      return compareTo(other) > 0 ? this : other;
    }
    throw Refusal.of("mixing " + label() + " with " + other.label());
  }

  /** A DuckDB type for a NULL of this type. */
  String duckDbName() {
    return switch (this) {
      case BOOLEAN, DATE, DECIMAL -> label();
      case INTEGER -> "bigint";
      case FLOAT -> "double";
      case DATETIME -> "timestamp";
      case INSTANT -> "timestamptz";
      default -> "varchar";
    };
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
