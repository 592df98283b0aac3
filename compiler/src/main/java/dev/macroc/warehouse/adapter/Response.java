package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.warehouse.agate.Table;
import org.jspecify.annotations.Nullable;

/** What an adapter says about a statement that it has sent. */
record Response(Object message, Object code, Object rowsAffected) implements PyObject {
  private static final Response OK = new Response("OK", NONE, NONE);

  /** The response that comes with a result. How many rows a change would touch is not known. */
  static Response to(Dialect dialect, Table result) {
    if (result.columnNames().isEmpty()) {
      return OK;
    }
    long rows = result.length();
    return switch (dialect) {
      case POSTGRES -> new Response("SELECT " + rows, "SELECT", rows);
      case REDSHIFT -> new Response("SUCCESS", NONE, rows);
      case SNOWFLAKE -> new Response("SUCCESS " + rows, "SUCCESS", rows);
      case BIGQUERY -> new Response("SELECT (" + rows + " rows)", "SELECT", rows);
      case DUCKDB, SPARK -> OK;
    };
  }

  @Override
  public String typeName() {
    return "AdapterResponse";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "code" -> code;
      case "rows_affected" -> rowsAffected;
      case "query_id" -> NONE;
      case "to_dict" ->
          Builtin.of(
              "to_dict(omit_none=False)",
              args ->
                  Dict.of(
                      "_message",
                      message,
                      "code",
                      code,
                      "rows_affected",
                      rowsAffected,
                      "query_id",
                      NONE));
      default -> null;
    };
  }

  @Override
  public String str() {
    return Py.str(message);
  }

  @Override
  public String repr() {
    return "AdapterResponse(_message=%s, code=%s, rows_affected=%s, query_id=None)"
        .formatted(Py.repr(message), Py.repr(code), Py.repr(rowsAffected));
  }
}
