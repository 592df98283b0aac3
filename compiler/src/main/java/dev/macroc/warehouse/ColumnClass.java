package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code api.Column}, and what differs between the adapters' column classes. */
record ColumnClass(Dialect dialect) implements Callable {
  private static final Methods<ColumnClass> METHODS =
      Methods.of(
          ColumnClass::callMethod,
          "create(name, label_or_dtype)",
          "from_description(name, raw_data_type)",
          "translate_type(dtype)",
          "string_type(size)",
          "numeric_type(dtype, precision, scale)");

  /** Most renders make no column from a description, so these are compiled on first use. */
  private static final class Descriptions {
    static final Pattern SIZED = Pattern.compile("([^(]+)(?:\\(([^)]+)\\))?");
    static final Pattern COLLATION = Pattern.compile("(?i)\\bcollate\\s+'([^']*)'");
    static final Pattern STRUCTURED = Pattern.compile("(?i)(array|object|map|vector)\\s*\\(");

    private Descriptions() {}
  }

  String instanceName() {
    return dialect == Dialect.REDSHIFT
        ? "Column"
        : RelationClass.of(dialect).name().replace("Relation", "Column");
  }

  /**
   * Whether the adapter counts {@code dtype} in a family. Its lists have gaps, which show in SQL.
   */
  boolean isIn(TypeFamily family, String dtype) {
    String names =
        switch (family) {
          case TEXT ->
              dialect == Dialect.BIGQUERY ? "string" : "text,character varying,character,varchar";
          case DECIMAL ->
              switch (dialect) {
                case BIGQUERY -> "numeric";
                case SNOWFLAKE ->
                    "numeric,decimal,number,int,integer,bigint,smallint,tinyint,byteint";
                default -> "numeric,decimal";
              };
          case FLOAT ->
              switch (dialect) {
                case BIGQUERY -> "float64";
                case DUCKDB -> "real,float,float4,float8,double";
                default -> "real,float,float4,float8,double,double precision";
              };
          default -> integers();
        };
    return List.of(names.split(",", 0)).contains(dtype.toLowerCase(Locale.ROOT));
  }

  private String integers() {
    return switch (dialect) {
      case BIGQUERY -> "int64";
      case SNOWFLAKE -> ",";
      case DUCKDB ->
          "tinyint,smallint,integer,bigint,hugeint,utinyint,usmallint,uinteger,ubigint,"
              + "int,int1,int2,int4,int8,long,short,signed";
      default ->
          "smallint,integer,bigint,int2,int4,int8,"
              + "smallserial,serial,bigserial,serial2,serial4,serial8";
    };
  }

  Object defaultStringSize() {
    return dialect == Dialect.SNOWFLAKE ? 16_777_216L : 256L;
  }

  static String stringType(Object size) {
    return "character varying(" + Py.str(size) + ")";
  }

  String numericType(String dtype, Object precision, Object scale) {
    String name = dialect == Dialect.SPARK ? "decimal" : dtype;
    return precision == NONE || scale == NONE || dialect == Dialect.BIGQUERY
        ? name
        : name + "(" + Py.str(precision) + "," + Py.str(scale) + ")";
  }

  private Dict labels() {
    return dialect == Dialect.BIGQUERY
        ? Dict.of("TEXT", "STRING", "FLOAT", "FLOAT64", "INTEGER", "INT64")
        : Dict.of("STRING", "TEXT");
  }

  String translate(String dtype) {
    Object label = dialect == Dialect.SPARK ? null : labels().get(dtype.toUpperCase(Locale.ROOT));
    return label == null ? dtype : Py.str(label);
  }

  ColumnDetails fromDescription(String text) {
    Matcher sized = Descriptions.SIZED.matcher(text);
    boolean snowflake = dialect == Dialect.SNOWFLAKE;
    if (!sized.lookingAt() || (snowflake && Descriptions.STRUCTURED.matcher(text).lookingAt())) {
      return new ColumnDetails(text, NONE, NONE, NONE);
    }
    String[] numbers = sized.start(2) < 0 ? new String[0] : sized.group(2).split(",", -1);
    Matcher collation = Descriptions.COLLATION.matcher(text);
    return new ColumnDetails(
        sized.group(1),
        numbers.length == 1 ? integer(numbers[0], text) : NONE,
        numbers.length == 2 ? integer(numbers[0], text) : NONE,
        numbers.length == 2 ? integer(numbers[1], text) : NONE,
        snowflake && collation.find() ? collation.group(1) : NONE,
        ColumnDetails.NULLABLE,
        List.of());
  }

  private static Object integer(String digits, String type) {
    try {
      return Long.valueOf(digits.strip());
    } catch (NumberFormatException e) {
      throw PyError.value(
          "cannot read the data type '" + type + "': '" + digits + "' is no integer");
    }
  }

  @Override
  public @Nullable Object attribute(String name) {
    return name.equals("TYPE_LABELS") ? labels() : METHODS.bind(this, name);
  }

  private Object callMethod(Args args) {
    return switch (args.function()) {
      case "create" -> call(Arguments.of(args.get("name"), translate(args.str("label_or_dtype"))));
      case "from_description" ->
          column(args.str("name"), fromDescription(args.str("raw_data_type")));
      case "translate_type" -> translate(args.str("dtype"));
      case "string_type" -> stringType(args.get("size"));
      case "numeric_type" ->
          numericType(args.str("dtype"), args.get("precision"), args.get("scale"));
      default -> throw Methods.undeclared(args);
    };
  }

  @Override
  public Column call(Arguments arguments) {
    if (dialect == Dialect.BIGQUERY) {
      Args args = arguments.bind("Column(column, dtype, fields=None, mode='NULLABLE')");
      List<Column> fields =
          args.has("fields")
              ? Py.toList(args.get("fields")).stream().map(ColumnClass::field).toList()
              : List.of();
      return column(
          args.str("column"),
          new ColumnDetails(args.str("dtype"), NONE, NONE, NONE, NONE, args.str("mode"), fields));
    }
    Args args =
        arguments.bind(
            "Column(column, dtype, char_size=None, numeric_precision=None, numeric_scale=None, collation=None)");
    String dtype = args.str("dtype");
    return column(
        args.str("column"),
        new ColumnDetails(
            dtype,
            args.get("char_size"),
            args.get("numeric_precision"),
            args.get("numeric_scale"),
            args.get("collation"),
            ColumnDetails.NULLABLE,
            dialect == Dialect.DUCKDB
                ? ColumnDetails.fields(dialect, ColumnType.parse(dialect, dtype))
                : List.of()));
  }

  private static Column field(Object value) {
    if (value instanceof Column column) {
      return column;
    }
    throw PyError.type("a column's fields must be columns, not " + Py.typeName(value));
  }

  private Column column(String name, ColumnDetails details) {
    return new Column(dialect, name, () -> details);
  }

  @Override
  public String typeName() {
    return "type";
  }

  @Override
  public String repr() {
    return "<class '" + instanceName() + "'>";
  }
}
