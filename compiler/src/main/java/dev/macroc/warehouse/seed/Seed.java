package dev.macroc.warehouse.seed;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.agate.DataType;
import dev.macroc.warehouse.agate.Table;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The table that {@code dbt seed} makes of a CSV file. Only types and rows read past its header.
 */
public final class Seed {
  private static final Set<String> DUCKDB_NULLS = Set.of("", "null", "NULL", "Null");

  private final Dialect dialect;
  private final Csv csv;
  private final Map<String, String> columnTypes;
  private final List<String> names;
  private @Nullable List<ColumnProfile> profiles;

  /**
   * Reads the header.
   *
   * @param columnTypes the {@code column_types} config, which beats inference
   */
  public Seed(Dialect dialect, Csv csv, Map<String, String> columnTypes) {
    this.dialect = dialect;
    this.csv = csv;
    this.columnTypes = columnTypes;
    this.names = Table.distinctNames(csv.header());
  }

  /** The seed in a file, read as its node's config says. */
  public static Seed of(Dialect dialect, Path file, Map<String, Object> config) {
    Map<String, String> types = new HashMap<>();
    if (config.get("column_types") instanceof Map<?, ?> declared) {
      declared.forEach((column, type) -> types.put(Py.str(column), Py.str(type)));
    }
    String delimiter = config.get("delimiter") instanceof String text ? text : ",";
    return new Seed(dialect, Csv.ofFile("the seed file", file, delimiter), types);
  }

  /** The columns' names as the file has them. */
  public List<String> names() {
    return names;
  }

  /** The type with which dbt creates a column. */
  public String type(int column) {
    String declared = columnTypes.get(names.get(column));
    return declared != null ? declared : profiles().get(column).sqlType(dialect);
  }

  /** Gives {@code sink} each row as the texts that the warehouse casts to the columns' types. */
  public void forEachRow(Consumer<List<@Nullable String>> sink) {
    List<DataType> kinds =
        IntStream.range(0, names.size())
            .mapToObj(
                i ->
                    columnTypes.containsKey(names.get(i))
                        ? DataType.TEXT
                        : profiles().get(i).kind())
            .toList();
    csv.read(
        row -> {
          List<@Nullable String> values = new ArrayList<>(row.size());
          for (int i = 0; i < row.size(); i++) {
            values.add(sent(row.get(i), kinds.get(i)));
          }
          sink.accept(values);
          return true;
        });
  }

  private @Nullable String sent(String cell, DataType kind) {
    if (dialect == Dialect.DUCKDB) {
      // This adapter has DuckDB read the file itself.
      return cell.length() <= "null".length() && DUCKDB_NULLS.contains(cell) ? null : cell;
    }
    if (ColumnProfile.isNull(cell)) {
      return null;
    }
    BigDecimal number =
        kind == DataType.INTEGER || kind == DataType.NUMBER ? CellType.number(cell.strip()) : null;
    return number != null ? number.toString() : kind == DataType.TEXT ? cell : cell.strip();
  }

  private synchronized List<ColumnProfile> profiles() {
    if (profiles == null) {
      List<ColumnProfile> columns =
          Stream.generate(ColumnProfile::new).limit(names.size()).toList();
      csv.read(
          row -> {
            for (int i = 0; i < row.size(); i++) {
              columns.get(i).add(row.get(i));
            }
            return true;
          });
      profiles = columns;
    }
    return profiles;
  }
}
