package dev.macroc.warehouse.agate;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.PyObject;

/** The type of a column in an agate table. */
public enum DataType implements PyObject {
  INTEGER("Integer"),
  NUMBER("Number"),
  TEXT("Text"),
  BOOLEAN("Boolean"),
  DATE("Date"),
  DATETIME("DateTime");

  private static final int REDSHIFT_DEFAULT_WIDTH = 64;

  private final String className;

  DataType(String className) {
    this.className = className;
  }

  @Override
  public String typeName() {
    return className;
  }

  /**
   * The type that the adapter declares for such a column.
   *
   * @param widestBytes the length in UTF-8 of the longest text, or 0 if there is none
   */
  public String sqlType(Dialect dialect, int widestBytes) {
    boolean bigQuery = dialect == Dialect.BIGQUERY;
    boolean spark = dialect == Dialect.SPARK;
    if (this == TEXT && dialect == Dialect.REDSHIFT) {
      return "varchar(" + (widestBytes == 0 ? REDSHIFT_DEFAULT_WIDTH : widestBytes) + ")";
    }
    return switch (this) {
      case INTEGER -> bigQuery ? "int64" : spark ? "bigint" : "integer";
      case NUMBER -> bigQuery ? "float64" : spark ? "double" : "float8";
      case TEXT -> bigQuery || spark ? "string" : "text";
      case BOOLEAN -> bigQuery ? "bool" : "boolean";
      case DATE -> "date";
      case DATETIME -> bigQuery ? "datetime" : spark ? "timestamp" : "timestamp without time zone";
    };
  }
}
