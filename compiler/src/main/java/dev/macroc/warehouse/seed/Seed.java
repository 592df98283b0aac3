package dev.macroc.warehouse.seed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.agate.DataType;
import dev.macroc.warehouse.agate.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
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
  private @Nullable List<Profile> profiles;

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
    List<Profile> columns = profiles();
    csv.read(
        row -> {
          List<@Nullable String> values = new ArrayList<>(row.size());
          for (int i = 0; i < row.size(); i++) {
            values.add(sent(row.get(i), columns.get(i).type()));
          }
          sink.accept(values);
          return true;
        });
  }

  private @Nullable String sent(String cell, CellType type) {
    if (dialect == Dialect.DUCKDB) {
      // This adapter has DuckDB read the file itself.
      return DUCKDB_NULLS.contains(cell) ? null : cell;
    }
    String stripped = cell.strip();
    if (CellType.isNull(stripped)) {
      return null;
    }
    BigDecimal number = type == CellType.NUMBER ? CellType.number(stripped) : null;
    return number != null ? number.toString() : type == CellType.TEXT ? cell : stripped;
  }

  private synchronized List<Profile> profiles() {
    if (profiles == null) {
      List<Profile> columns =
          names.stream().map(name -> new Profile(columnTypes.containsKey(name))).toList();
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

  /** What the cells of one column have had in common so far. */
  private static final class Profile {
    private final Set<CellType> candidates;
    private boolean fractional;
    private int widestBytes;

    Profile(boolean declared) {
      candidates = declared ? EnumSet.of(CellType.TEXT) : EnumSet.allOf(CellType.class);
    }

    void add(String cell) {
      String stripped = cell.strip();
      if (CellType.isNull(stripped)) {
        return;
      }
      widestBytes = Math.max(widestBytes, cell.getBytes(UTF_8).length);
      candidates.removeIf(type -> !type.accepts(stripped));
      if (!fractional && candidates.contains(CellType.NUMBER)) {
        BigDecimal number = CellType.number(stripped);
        fractional =
            number != null && number.scale() > 0 && number.stripTrailingZeros().scale() > 0;
      }
    }

    CellType type() {
      return candidates.iterator().next();
    }

    String sqlType(Dialect dialect) {
      DataType kind =
          switch (type()) {
            case NUMBER -> fractional ? DataType.NUMBER : DataType.INTEGER;
            case DATE -> DataType.DATE;
            case DATETIME, ISO_DATETIME -> DataType.DATETIME;
            case BOOLEAN -> DataType.BOOLEAN;
            case TEXT -> DataType.TEXT;
          };
      return kind.sqlType(dialect, widestBytes);
    }
  }
}
