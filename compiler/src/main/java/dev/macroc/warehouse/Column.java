package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.DriverTypes;
import dev.macroc.dialect.Names;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A column, which behaves in templates as its adapter's column class does. Most templates want only
 * names, so a type is worked out when it is first asked for, and only then can be unanswerable.
 */
public final class Column implements PyObject {
  private static final Methods<Column> METHODS =
      Methods.of(
          Column::call,
          "is_string()",
          "is_integer()",
          "is_numeric()",
          "is_float()",
          "is_number()",
          "string_size()",
          "can_expand_to(other_column)",
          "literal(value)");
  private static final Methods<Column> STRUCT_METHODS =
      Methods.of(Column::call, "flatten()", "is_struct()");

  private final ColumnClass kind;
  private final String name;
  private final Supplier<ColumnDetails> details;

  Column(Dialect dialect, String name, Supplier<ColumnDetails> details) {
    this.kind = new ColumnClass(dialect);
    this.name = name;
    this.details = details;
  }

  /**
   * The column that the adapter reports for one in the warehouse.
   *
   * @param type gives any spelling of the type, or throws a {@link Fault} if it is not known
   */
  public static Column of(Dialect dialect, String name, Supplier<String> type) {
    return new Column(
        dialect,
        name,
        new Once<>(() -> ColumnDetails.of(dialect, ColumnType.parse(dialect, type.get()))));
  }

  public String name() {
    return name;
  }

  public boolean hasKnownType() {
    try {
      return details.get() != null;
    } catch (Fault unanswerable) {
      return false;
    }
  }

  public String dtype() {
    return details.get().dtype();
  }

  /** The type as the adapter writes it in a statement. */
  public String dataType() {
    ColumnDetails type = details.get();
    if (kind.dialect() == Dialect.BIGQUERY) {
      String element =
          type.dtype().equalsIgnoreCase("record")
              ? type.fields().stream()
                  .map(field -> "`" + field.name + "` " + field.dataType())
                  .collect(joining(", ", "STRUCT<", ">"))
              : type.dtype();
      return type.mode().equalsIgnoreCase("repeated") ? "ARRAY<" + element + ">" : element;
    }
    if (kind.dialect() == Dialect.SPARK
        || (kind.dialect() == Dialect.POSTGRES && isUnbounded(type))) {
      return type.dtype();
    }
    if (is(TypeFamily.TEXT)) {
      return stringType();
    }
    return is(TypeFamily.DECIMAL)
        ? kind.numericType(type.dtype(), type.precision(), type.scale())
        : type.dtype();
  }

  private static boolean isUnbounded(ColumnDetails type) {
    return type.dtype().equalsIgnoreCase("text")
        || (type.dtype().equalsIgnoreCase("character varying") && type.size() == NONE);
  }

  boolean is(TypeFamily family) {
    return kind.isIn(family, dtype());
  }

  /** The type of a string column of this one's size. */
  public String stringType() {
    return ColumnClass.stringType(stringSize());
  }

  private Object stringSize() {
    if (!is(TypeFamily.TEXT)) {
      throw PyError.value("string_size() needs a string column, and '" + name + "' is " + dtype());
    }
    Object size = details.get().size();
    return size == NONE || dtype().equals("text") ? kind.defaultStringSize() : size;
  }

  /** Whether this is as wide as a string can be on Snowflake, where nothing can then outgrow it. */
  private boolean isWidest() {
    return kind.dialect() == Dialect.SNOWFLAKE && stringSize().equals(kind.defaultStringSize());
  }

  public boolean canExpandTo(Column other) {
    boolean unsized = kind.dialect() == Dialect.BIGQUERY || kind.dialect() == Dialect.SPARK;
    return is(TypeFamily.TEXT)
        && (other.hasKnownType() || !isWidest())
        && other.is(TypeFamily.TEXT)
        && (unsized || Numbers.toIndex(other.stringSize()) > Numbers.toIndex(stringSize()));
  }

  /** This column as the driver describes it in a result. */
  public Column inResult() {
    return new Column(
        kind.dialect(),
        name,
        () ->
            DriverTypes.name(kind.dialect(), ColumnType.parse(kind.dialect(), dtype()))
                .map(type -> new ColumnDetails(kind.translate(type), NONE, NONE, NONE))
                .orElseGet(details));
  }

  /** This column, or the leaves of its struct under dotted names. */
  public List<Column> flatten() {
    List<Column> leaves = new ArrayList<>();
    for (Column field : details.get().fields()) {
      leaves.addAll(new Column(kind.dialect(), name + "." + field.name, field.details).flatten());
    }
    return leaves.isEmpty() ? new ArrayList<>(List.of(this)) : leaves;
  }

  @Override
  public String typeName() {
    return kind.instanceName();
  }

  @Override
  public @Nullable Object attribute(String attribute) {
    Dialect dialect = kind.dialect();
    boolean hasStructs = dialect == Dialect.DUCKDB || dialect == Dialect.BIGQUERY;
    return switch (attribute) {
      case "name", "column" -> name;
      case "quoted" -> Names.quote(dialect, name);
      case "dtype" -> dtype();
      case "data_type" -> dataType();
      case "expanded_data_type" ->
          details.get().collation() instanceof String collation
              ? dataType() + " collate '" + collation + "'"
              : dataType();
      case "char_size" -> details.get().size();
      case "numeric_precision" -> details.get().precision();
      case "numeric_scale" -> details.get().scale();
      case "has_known_type" -> hasKnownType();
      case "collation" -> dialect == Dialect.SNOWFLAKE ? details.get().collation() : null;
      case "mode" -> dialect == Dialect.BIGQUERY ? details.get().mode() : null;
      case "fields" -> hasStructs ? new ArrayList<>(details.get().fields()) : null;
      case "flatten", "is_struct" -> hasStructs ? STRUCT_METHODS.bind(this, attribute) : null;
      default -> {
        Object method = METHODS.bind(this, attribute);
        yield method != null ? method : kind.attribute(attribute);
      }
    };
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "is_string" -> is(TypeFamily.TEXT);
      case "is_integer" -> is(TypeFamily.INTEGER);
      case "is_numeric" -> is(TypeFamily.DECIMAL);
      case "is_float" -> is(TypeFamily.FLOAT);
      case "is_number" -> is(TypeFamily.INTEGER) || is(TypeFamily.DECIMAL) || is(TypeFamily.FLOAT);
      case "is_struct" -> dtype().regionMatches(true, 0, "struct", 0, "struct".length());
      case "string_size" -> stringSize();
      case "can_expand_to" -> canExpandTo(args.as("other_column", Column.class, "Column"));
      case "flatten" -> flatten();
      case "literal" ->
          kind.dialect() == Dialect.BIGQUERY || kind.dialect() == Dialect.SPARK
              ? "cast(" + args.str("value") + " as " + dtype() + ")"
              : args.str("value") + "::" + dataType();
      default -> throw Methods.undeclared(args);
    };
  }

  @Override
  public String repr() {
    ColumnDetails type = details.get();
    String fields =
        "column=%s, dtype=%s, char_size=%s, numeric_precision=%s, numeric_scale=%s"
            .formatted(
                Py.repr(name),
                Py.repr(type.dtype()),
                Py.repr(type.size()),
                Py.repr(type.precision()),
                Py.repr(type.scale()));
    return switch (kind.dialect()) {
      case BIGQUERY -> "<%s %s (%s, %s)>".formatted(typeName(), name, dataType(), type.mode());
      case SPARK -> "<%s %s (%s)>".formatted(typeName(), name, dataType());
      case DUCKDB -> "%s(%s, fields=%s)".formatted(typeName(), fields, Py.repr(type.fields()));
      case SNOWFLAKE ->
          "%s(%s, collation=%s)".formatted(typeName(), fields, Py.repr(type.collation()));
      case POSTGRES, REDSHIFT -> "%s(%s)".formatted(typeName(), fields);
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Column column
            && name.equals(column.name)
            && details.get().equals(column.details.get()));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
