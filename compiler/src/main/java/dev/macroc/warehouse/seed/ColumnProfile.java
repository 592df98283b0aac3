package dev.macroc.warehouse.seed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Text;
import dev.macroc.warehouse.agate.DataType;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Infers the type of a column of texts as dbt does for a seed, one cell at a time. */
public final class ColumnProfile {
  private static final CellType[] TYPES = CellType.values();
  private static final int MOST_REMEMBERED = 10_000;

  private final Set<CellType> candidates = EnumSet.allOf(CellType.class);

  /** Dates and amounts repeat, and are slow to parse. */
  private final Set<String> tried = new HashSet<>();

  private boolean fractional;
  private int widestBytes;

  /** Whether a cell stands for null in a column of any type. */
  public static boolean isNull(String cell) {
    return cell.isBlank() || cell.strip().equalsIgnoreCase("null");
  }

  public void add(String cell) {
    if (isNull(cell)) {
      return;
    }
    widestBytes = Math.max(widestBytes, cell.getBytes(UTF_8).length);
    if (candidates.size() > 1 && !tried.contains(cell)) {
      narrow(cell.strip());
      if (tried.size() < MOST_REMEMBERED) {
        tried.add(cell);
      }
    }
  }

  private void narrow(String stripped) {
    for (CellType type : TYPES) {
      if (candidates.contains(type) && !type.accepts(stripped)) {
        candidates.remove(type);
      }
    }
    if (!fractional && candidates.contains(CellType.NUMBER) && !Text.isDigits(stripped)) {
      BigDecimal number = CellType.number(stripped);
      fractional = number != null && number.scale() > 0 && number.stripTrailingZeros().scale() > 0;
    }
  }

  /** A column with nothing but nulls counts as integers. */
  public DataType kind() {
    return switch (candidates.iterator().next()) {
      case NUMBER -> fractional ? DataType.NUMBER : DataType.INTEGER;
      case DATE -> DataType.DATE;
      case DATETIME, ISO_DATETIME -> DataType.DATETIME;
      case BOOLEAN -> DataType.BOOLEAN;
      case TEXT -> DataType.TEXT;
    };
  }

  String sqlType(Dialect dialect) {
    return kind().sqlType(dialect, widestBytes);
  }
}
