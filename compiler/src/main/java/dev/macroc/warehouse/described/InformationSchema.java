package dev.macroc.warehouse.described;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.agate.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commonly used columns of {@code information_schema.tables} and {@code .columns}. */
final class InformationSchema {
  private static final List<String> TABLES =
      List.of("table_catalog", "table_schema", "table_name", "table_type");
  private static final List<String> COLUMNS =
      List.of(
          "table_catalog",
          "table_schema",
          "table_name",
          "column_name",
          "ordinal_position",
          "data_type");

  /** The last is an alias that dbt_utils filters by, as Redshift allows and DuckDB does not. */
  private static final List<String> EXTERNAL_TABLES =
      List.of("redshift_database_name", "schemaname", "tablename", "table_name");

  private InformationSchema() {}

  /** The view that a name means, filled with what {@code query} may see of {@code schema}. */
  static Optional<Stored> find(List<String> name, SqlText query, Schema schema) {
    int count = name.size();
    String view = SqlText.lower(name.get(count - 1));
    Dialect dialect = query.dialect();
    if (dialect == Dialect.REDSHIFT && view.equals("svv_external_tables")) {
      // Whatever is described is listed under information_schema, so none of it is left for here.
      return query.has("select", "*")
          ? Optional.empty()
          : Optional.of(view(name, EXTERNAL_TABLES, schema, dialect, List::of));
    }
    if (count < 2
        || !name.get(count - 2).equalsIgnoreCase("information_schema")
        || !(view.equals("tables") || view.equals("columns"))
        || dialect == Dialect.SPARK
        // A star would show that most of the view's columns are missing.
        || query.has("select", "*")) {
      return Optional.empty();
    }
    List<Stored> tables =
        schema.matching(scope(dialect, name.subList(0, count - 2), onlyTable(query)));
    if (view.equals("tables")) {
      return Optional.of(
          view(
              name,
              TABLES,
              schema,
              dialect,
              () -> tables.stream().flatMap(InformationSchema::tableRow).toList()));
    }
    boolean typed = query.has("data_type") || query.has("\"data_type");
    return Optional.of(
        view(
            name,
            COLUMNS,
            schema,
            dialect,
            () -> tables.stream().flatMap(table -> columnRows(dialect, table, typed)).toList()));
  }

  private static Stored view(
      List<String> name,
      List<String> columns,
      Schema schema,
      Dialect dialect,
      Supplier<List<List<@Nullable String>>> rows) {
    List<Layout.Slot> slots = columns.stream().map(column -> slot(dialect, column)).toList();
    return new Stored(
        schema.engine(),
        TableName.of(name),
        "view",
        String.join(".", name),
        "the description",
        () -> Layout.of(slots, "the description"),
        self -> schema.engine().load(self, rows.get()::forEach));
  }

  /** The databases, or on BigQuery the datasets, whose catalogs a query names. */
  static Stream<TableName> searchedBy(SqlText query) {
    return IntStream.range(0, query.tokens().size())
        .filter(index -> index == 0 || !query.at(index - 1).equals("."))
        .mapToObj(index -> query.nameAt(index).parts())
        .filter(
            name ->
                name.size() > 2 && name.get(name.size() - 2).equalsIgnoreCase("information_schema"))
        .map(name -> scope(query.dialect(), name.subList(0, name.size() - 2), null));
  }

  private static Layout.Slot slot(Dialect dialect, String column) {
    DataType type = column.equals("ordinal_position") ? DataType.INTEGER : DataType.TEXT;
    return Layout.Slot.typed(
        dialect, Names.storedColumn(dialect, column, false), () -> type.sqlType(dialect, 0));
  }

  /** BigQuery has these views for each dataset, and the others for each database. */
  private static TableName scope(Dialect dialect, List<String> qualifiers, @Nullable String table) {
    if (qualifiers.isEmpty()) {
      return new TableName(null, null, table);
    }
    String last = qualifiers.get(qualifiers.size() - 1);
    return dialect == Dialect.BIGQUERY
        ? new TableName(
            qualifiers.size() > 1 ? qualifiers.get(0) : null,
            last.startsWith("region-") ? null : last,
            table)
        : new TableName(last, null, table);
  }

  /** The one table that a plain query is about, so that the columns of others need not be known. */
  private static @Nullable String onlyTable(SqlText query) {
    List<String> words = query.spellings();
    boolean plain =
        words.lastIndexOf("select") == 0
            && Stream.of("or", "not", "case", "join", "is", "filter").noneMatch(words::contains);
    int where = words.indexOf("where");
    for (int i = where; plain && where > 0 && i < words.size(); i++) {
      boolean folded = query.at(i + 1).equals("lower") || query.at(i + 1).equals("upper");
      int column = folded ? i + 3 : i + 1;
      int operator = folded ? column + 2 : column + 1;
      if ((i == where || words.get(i).equals("and"))
          && query.at(column).equals("table_name")
          && query.at(operator).equals("=")
          && query.at(operator + 1).startsWith("'")
          && List.of("", "and", "order", "group", "limit").contains(query.at(operator + 2))) {
        return query.tokens().get(operator + 1).value();
      }
    }
    return null;
  }

  private static Stream<List<@Nullable String>> tableRow(Stored table) {
    TableName name = table.name;
    String type = table.type.equals("view") ? "VIEW" : "BASE TABLE";
    return Stream.of(Arrays.asList(name.database(), name.schema(), name.table(), type));
  }

  private static Stream<List<@Nullable String>> columnRows(
      Dialect dialect, Stored table, boolean typed) {
    TableName name = table.name;
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (Layout.Slot slot : table.layout().require(table.reference)) {
      String position = String.valueOf(rows.size() + 1);
      String type = typed ? typeName(dialect, ColumnType.parse(dialect, slot.type().get())) : null;
      rows.add(
          Arrays.asList(name.database(), name.schema(), name.table(), slot.name(), position, type));
    }
    return rows.stream();
  }

  private static String typeName(Dialect dialect, ColumnType type) {
    return switch (dialect) {
      case SNOWFLAKE -> type.name().equals("VARCHAR") ? "TEXT" : type.name();
      case POSTGRES, REDSHIFT -> type.members().isEmpty() ? type.name() : "ARRAY";
      default -> type.toString();
    };
  }
}
