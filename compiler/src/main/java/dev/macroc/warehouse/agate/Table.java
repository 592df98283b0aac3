package dev.macroc.warehouse.agate;

import static dev.macroc.jinja.value.None.NONE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Slice;
import dev.macroc.jinja.value.Tuple;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The result of a query, as an agate table. */
public final class Table implements PyObject {
  public static final Table EMPTY = of(List.of(), List.of());

  private static final int LETTERS = 26;
  private static final Methods<Table> METHODS =
      Methods.of(
          Table::call,
          "select(key)",
          "exclude(key)",
          "rename(column_names=None)",
          "limit(start_or_stop=None, stop=None, step=None)",
          "order_by(key, reverse=False)",
          // What these print goes to dbt's terminal, and never into SQL.
          "print_table(*args, **kwargs)",
          "print_structure(*args, **kwargs)",
          "print_csv(*args, **kwargs)",
          "print_json(*args, **kwargs)");

  private final List<String> names;
  private final List<DataType> types;
  private final List<List<Object>> cells;
  private final Sequence rows;
  private @Nullable Sequence columns;

  private Table(List<String> names, List<DataType> types, List<List<Object>> cells) {
    this.names = distinctNames(names);
    this.types = types;
    this.cells = cells;
    List<Object> all = new ArrayList<>(cells.size());
    for (List<Object> row : cells) {
      all.add(new Sequence("Row", row, this.names));
    }
    this.rows = new Sequence("MappedSequence", all, null);
  }

  /** Types each column by its values, which are a database driver's or a template's. */
  public static Table of(
      List<String> names, List<? extends List<? extends @Nullable Object>> rows) {
    List<DataType> types = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      types.add(Cells.typeOf(rows, i));
    }
    List<List<Object>> cells = new ArrayList<>(rows.size());
    for (List<? extends @Nullable Object> row : rows) {
      List<Object> values = new ArrayList<>(names.size());
      for (int i = 0; i < names.size(); i++) {
        values.add(Cells.cast(row.get(i), types.get(i)));
      }
      cells.add(values);
    }
    return new Table(names, types, cells);
  }

  /** The names that agate gives to columns: a blank one gets a letter, a repeated one a number. */
  public static List<String> distinctNames(List<String> names) {
    Set<String> taken = new LinkedHashSet<>();
    for (String name : names) {
      int index = taken.size();
      String base =
          name.isEmpty()
              ? Character.toString('a' + index % LETTERS).repeat(index / LETTERS + 1)
              : name;
      String free = base;
      for (int n = 2; !taken.add(free); n++) {
        free = base + "_" + n;
      }
    }
    return List.copyOf(taken);
  }

  public List<String> columnNames() {
    return names;
  }

  /** The rows, as lists of a template's values. */
  public List<List<Object>> rows() {
    return cells;
  }

  /** The first {@code count} rows, or all for a negative count. */
  public Table first(int count) {
    return count < 0 || count >= cells.size()
        ? this
        : new Table(names, types, cells.subList(0, count));
  }

  /** {@code adapter.convert_type}: the type that the adapter would declare for a column. */
  public String sqlType(Dialect dialect, int column) {
    if (column < 0 || column >= names.size()) {
      throw PyError.lookup("the table has no column " + column);
    }
    int widest = 0;
    boolean fractional = false;
    for (Object value : values(column)) {
      widest = Math.max(widest, value instanceof String text ? text.getBytes(UTF_8).length : 0);
      fractional |= value instanceof BigDecimal number && number.stripTrailingZeros().scale() > 0;
    }
    DataType type = types.get(column);
    return (type == DataType.NUMBER && !fractional ? DataType.INTEGER : type)
        .sqlType(dialect, widest);
  }

  private List<Object> values(int column) {
    return cells.stream().map(row -> row.get(column)).toList();
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "rows" -> rows;
      case "columns" -> columns();
      case "column_names" -> Tuple.copyOf(names);
      case "column_types" -> Tuple.copyOf(types);
      case "row_names" -> NONE;
      default -> METHODS.bind(this, name);
    };
  }

  private synchronized Sequence columns() {
    if (columns == null) {
      List<Object> all = new ArrayList<>();
      for (int i = 0; i < names.size(); i++) {
        all.add(new TableColumn(i, names.get(i), types.get(i), values(i)));
      }
      columns = new Sequence("MappedSequence", all, names);
    }
    return columns;
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "select" -> pick(indexes(args.get("key")));
      case "exclude" -> {
        List<Object> dropped = keys(args.get("key"));
        yield pick(indexes(names.stream().filter(name -> !dropped.contains(name)).toList()));
      }
      case "rename" -> new Table(renamed(args.get("column_names")), types, cells);
      case "limit" -> {
        Slice slice =
            args.has("stop") || args.has("step")
                ? new Slice(args.get("start_or_stop"), args.get("stop"), args.get("step"))
                : new Slice(NONE, args.get("start_or_stop"), NONE);
        yield new Table(names, types, Py.toList(slice.of(cells)).stream().map(Py::toList).toList());
      }
      case "order_by" -> ordered(indexes(args.get("key")), args.isTrue("reverse"));
      default -> NONE;
    };
  }

  private static List<Object> keys(Object key) {
    return Py.asString(key) != null ? List.of(Py.str(key)) : Py.toList(key);
  }

  private List<Integer> indexes(Object key) {
    List<Integer> indexes = new ArrayList<>();
    for (Object name : keys(key)) {
      int index = names.indexOf(Py.str(name));
      if (index < 0) {
        throw PyError.key(name);
      }
      indexes.add(index);
    }
    return indexes;
  }

  private Table pick(List<Integer> kept) {
    return new Table(
        kept.stream().map(names::get).toList(),
        kept.stream().map(types::get).toList(),
        cells.stream().map(row -> kept.stream().map(row::get).toList()).toList());
  }

  private List<String> renamed(Object wanted) {
    if (wanted == NONE || wanted instanceof Map) {
      Map<?, ?> changes = wanted instanceof Map<?, ?> map ? map : Map.of();
      return names.stream()
          .map(name -> changes.containsKey(name) ? Py.str(Py.orNone(changes.get(name))) : name)
          .toList();
    }
    return Py.unpack(wanted, names.size()).stream().map(Py::str).toList();
  }

  private Table ordered(List<Integer> keys, boolean reverse) {
    Comparator<List<Object>> order =
        Comparator.comparing(
            row -> keys.stream().map(row::get).toArray(),
            (a, b) -> Arrays.compare(a, b, TableColumn.ORDER));
    return new Table(
        names, types, cells.stream().sorted(reverse ? order.reversed() : order).toList());
  }

  @Override
  public String typeName() {
    return "Table";
  }

  @Override
  public @Nullable Object item(Object key) {
    return rows.item(key);
  }

  @Override
  public Object slice(Slice slice) {
    return rows.slice(slice);
  }

  @Override
  public List<Object> elements() {
    return rows.elements();
  }

  @Override
  public int length() {
    return cells.size();
  }

  /** agate prints a table's structure, not its rows. */
  @Override
  public String str() {
    int width =
        Math.max("column".length(), names.stream().mapToInt(String::length).max().orElse(0));
    String line = "| %-" + width + "s | %-9s |\n";
    StringBuilder text = new StringBuilder(line.formatted("column", "data_type"));
    text.append(line.formatted("-".repeat(width), "-".repeat("data_type".length())));
    IntStream.range(0, names.size())
        .forEach(i -> text.append(line.formatted(names.get(i), types.get(i).typeName())));
    return text.toString();
  }
}
