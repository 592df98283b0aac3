package dev.macroc.sql.translate;

import dev.macroc.sql.tree.FunctionCall;
import dev.macroc.sql.tree.Offsets;
import dev.macroc.sql.tree.Select;
import dev.macroc.sql.tree.TypeName;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.fun.SqlCase;

/** The name that a warehouse gives to a select item without an alias. */
final class ResultNames {
  private static final String UNNAMED = "?column?";

  /** Postgres names a cast after its type's internal name. */
  private static final Map<String, String> INTERNAL_TYPE_NAMES =
      Map.of(
          "int", "int4",
          "integer", "int4",
          "smallint", "int2",
          "bigint", "int8",
          "decimal", "numeric",
          "float", "float8",
          "double precision", "float8",
          "boolean", "bool",
          "timestamp with time zone", "timestamptz",
          "timestamp without time zone", "timestamp");

  private final String sql;
  private final Scope scope;
  private int unnamed;

  ResultNames(String sql, Scope scope) {
    this.sql = sql;
    this.scope = scope;
  }

  /** To be asked for each such item of one select list, in order. */
  String of(SqlNode item) {
    if (item instanceof SqlIdentifier column) {
      return lastPart(column);
    }
    String written = sql.substring(Offsets.start(item), Offsets.end(item));
    return switch (scope.dialect()) {
      case BIGQUERY -> "f" + unnamed++ + "_";
      case SNOWFLAKE -> written.toUpperCase(Locale.ROOT);
      // Spark prints the expression as it has rewritten it, which only simple ones keep to.
      case SPARK -> sparkName(item, written);
      default -> strongName(item).orElseGet(() -> weakName(item));
    };
  }

  private static String sparkName(SqlNode item, String written) {
    if (!(item instanceof FunctionCall call)) {
      return item instanceof SqlCall ? "(" + written + ")" : written;
    }
    String arguments = written.substring(Math.min(call.name().length(), written.length())).strip();
    return call.name()
        + switch (arguments) {
          case "" -> "()";
          case "(*)" -> "(1)";
          default -> arguments.replaceFirst("^\\(distinct ", "(DISTINCT ");
        };
  }

  /** The name of a column or function shows through casts and the ELSE of a CASE. */
  private Optional<String> strongName(SqlNode item) {
    if (item instanceof SqlIdentifier column) {
      return Optional.of(lastPart(column));
    }
    if (item instanceof FunctionCall call) {
      return Optional.of(call.name().equals("trim") ? "btrim" : call.name());
    }
    if (item instanceof SqlCase choice) {
      return Optional.ofNullable(choice.getElseOperand()).flatMap(this::strongName);
    }
    if (!(item instanceof SqlCall call)) {
      return Optional.empty();
    }
    return switch (call.getKind()) {
      case CAST -> strongName(call.operand(0));
      case EXISTS -> Optional.of("exists");
      case SCALAR_QUERY -> Optional.of(firstColumn(call.operand(0)));
      default ->
          Optional.of("timezone").filter(unused -> call.getOperator().isName("AT TIME ZONE", true));
    };
  }

  private String firstColumn(SqlNode query) {
    if (query instanceof Select select) {
      SqlNode first = select.getSelectList().get(0);
      return of(first.getKind() == SqlKind.AS ? ((SqlCall) first).operand(1) : first);
    }
    return firstColumn(query instanceof SqlWith with ? with.body : ((SqlCall) query).operand(0));
  }

  private static String weakName(SqlNode item) {
    if (item.getKind() == SqlKind.CAST) {
      TypeName type = ((SqlCall) item).operand(1);
      return INTERNAL_TYPE_NAMES.getOrDefault(type.name(), type.name());
    }
    return item instanceof SqlCase ? "case" : UNNAMED;
  }

  private String lastPart(SqlIdentifier column) {
    return scope.stored(column, column.names.size() - 1);
  }
}
