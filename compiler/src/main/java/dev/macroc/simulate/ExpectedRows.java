package dev.macroc.simulate;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import dev.macroc.project.yaml.Yaml;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.Data;
import dev.macroc.warehouse.fixture.DataReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a table should have, in any order. Only the columns that some row names are
 * compared, and a row that leaves one of those out expects NULL.
 *
 * @param allColumns the table's columns in order, or nothing if any will do
 */
public record ExpectedRows(Span span, List<String> allColumns, Data.Rows rows) {
  private static final int ROWS_SHOWN = 10;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,4})?");

  /** A column that is compared, and where the table has it. */
  private record Compared(String name, int position, TypeFamily family) {}

  /** Reads a block with {@code rows}, as dicts or as CSV. */
  public static ExpectedRows read(Yaml block, DataReader reader) {
    Data data = reader.read(block.allowOnly(DataReader.KEYS.toArray(String[]::new)));
    if (data.rows() == null) {
      throw block.fault("expected rows must be given under 'rows', in the dict or csv format");
    }
    return new ExpectedRows(
        block.keySpan(), data.columns().stream().map(Data.Column::name).toList(), data.rows());
  }

  /** How {@code table}, which messages call {@code name}, differs from these rows, if it does. */
  public Optional<Diagnostic> compare(String name, SimulatedTable table) {
    List<String> names = table.columnNames().stream().map(ExpectedRows::lower).toList();
    if (!allColumns.isEmpty()
        && !allColumns.stream().map(ExpectedRows::lower).toList().equals(names)) {
      return Optional.of(
          failure(name + " has the columns " + table.columnNames() + ", not " + allColumns));
    }
    List<Compared> columns = new ArrayList<>();
    for (String column : rows.names().isEmpty() ? table.columnNames() : rows.names()) {
      int position = names.indexOf(lower(column));
      if (position < 0) {
        return Optional.of(
            failure(name + " has no column '" + column + "'").suggest(column, table.columnNames()));
      }
      DuckDb.Column stored = table.columns().get(position);
      columns.add(
          new Compared(column, position, ColumnType.parse(Dialect.DUCKDB, stored.type()).family()));
    }

    List<List<@Nullable String>> expected = new ArrayList<>();
    rows.values()
        .forEach(row -> expected.add(normal(columns, i -> row.get(columns.get(i).name()))));
    List<List<@Nullable String>> actual = new ArrayList<>();
    table
        .rows()
        .forEach(
            row -> actual.add(normal(columns, i -> row.values().get(columns.get(i).position()))));
    String difference =
        listed("missing", without(expected, actual), columns)
            + listed("unexpected", without(actual, expected), columns);
    return difference.isEmpty()
        ? Optional.empty()
        : Optional.of(failure(name + " does not have the expected rows").note(difference.strip()));
  }

  private Diagnostic failure(String message) {
    return Diagnostic.error("unexpected-rows", message).at(span);
  }

  private static List<@Nullable String> normal(
      List<Compared> columns, IntFunction<@Nullable String> cell) {
    List<@Nullable String> values = new ArrayList<>(columns.size());
    for (int i = 0; i < columns.size(); i++) {
      String value = cell.apply(i);
      values.add(value == null ? null : normal(value, columns.get(i).family()));
    }
    return values;
  }

  /** One spelling for each value. A cast to the column's type would round 1.4 to an expected 1. */
  private static String normal(String value, TypeFamily family) {
    return switch (family) {
      case INTEGER, DECIMAL, FLOAT ->
          NUMBER.matcher(value).matches()
              ? new BigDecimal(value).stripTrailingZeros().toPlainString()
              : lower(value);
      case DATE, DATETIME, INSTANT ->
          value
              .replace('T', ' ')
              .replaceFirst("(Z|\\+00(:00)?)$", "")
              .replaceFirst("(\\.\\d*?[1-9])0+$|\\.0+$", "$1")
              .replaceFirst(" 00:00:00$", "");
      case BOOLEAN -> lower(value);
      case TEXT, TIME, ARRAY, STRUCT, OTHER -> value;
    };
  }

  /** The rows that are left when each of {@code others} cancels one equal row. */
  private static <T> List<T> without(List<T> all, List<T> others) {
    Map<T, Integer> cancelling = new HashMap<>();
    others.forEach(row -> cancelling.merge(row, 1, Integer::sum));
    List<T> left = new ArrayList<>();
    for (T row : all) {
      if (cancelling.merge(row, -1, Integer::sum) < 0) {
        left.add(row);
      }
    }
    return left;
  }

  private static String listed(
      String heading, List<List<@Nullable String>> found, List<Compared> columns) {
    StringBuilder text = new StringBuilder();
    for (List<@Nullable String> row : found.subList(0, Math.min(ROWS_SHOWN, found.size()))) {
      text.append(
          IntStream.range(0, row.size())
              .mapToObj(i -> columns.get(i).name() + ": " + TableText.cell(row.get(i)))
              .collect(joining(", ", heading + ": {", "}\n")));
    }
    int more = found.size() - ROWS_SHOWN;
    return more > 0 ? text + heading + ": " + more + " more\n" : text.toString();
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
