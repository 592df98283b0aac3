package dev.macroc.warehouse.agate;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.library.Json;
import dev.macroc.jinja.library.time.PyDate;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a database's values into a table's, as dbt does: floats are Decimals, and lists JSON. */
final class Cells {
  private Cells() {}

  /** A column with nothing but nulls counts as integers. */
  static DataType typeOf(List<? extends List<? extends @Nullable Object>> rows, int column) {
    DataType common = null;
    for (List<? extends @Nullable Object> row : rows) {
      Object value = row.get(column);
      if (value != null && value != NONE) {
        DataType type = typeOf(value);
        boolean numbers = isNumeric(type) && isNumeric(common);
        common =
            common == null || common == type ? type : numbers ? DataType.NUMBER : DataType.TEXT;
      }
    }
    return common == null ? DataType.INTEGER : common;
  }

  private static boolean isNumeric(@Nullable DataType type) {
    return type == DataType.INTEGER || type == DataType.NUMBER;
  }

  private static DataType typeOf(Object value) {
    if (value instanceof Number) {
      return value instanceof Long || value instanceof BigInteger
          ? DataType.INTEGER
          : DataType.NUMBER;
    }
    if (value instanceof LocalDate || value instanceof PyDate) {
      return DataType.DATE;
    }
    if (value instanceof LocalDateTime
        || value instanceof OffsetDateTime
        || value instanceof PyDateTime) {
      return DataType.DATETIME;
    }
    return value instanceof Boolean ? DataType.BOOLEAN : DataType.TEXT;
  }

  static Object cast(@Nullable Object raw, DataType type) {
    Object value = python(raw);
    if (value == NONE) {
      return NONE;
    }
    if (type == DataType.TEXT) {
      return value instanceof List || value instanceof Map
          ? Json.dumps(value, false, null)
          : Py.str(value);
    }
    boolean finite = !(value instanceof Double number) || Double.isFinite(number);
    return type == DataType.NUMBER && finite ? new BigDecimal(Py.str(value)) : value;
  }

  private static Object python(@Nullable Object value) {
    if (value instanceof LocalDate date) {
      return PyDate.of(date);
    } else if (value instanceof LocalDateTime local) {
      return PyDateTime.of(local, null);
    } else if (value instanceof OffsetDateTime moment) {
      return PyDateTime.of(moment.toLocalDateTime(), moment.getOffset());
    } else if (value instanceof LocalTime time) {
      return time.format(
          DateTimeFormatter.ofPattern(
              time.equals(time.withNano(0)) ? "HH:mm:ss" : "HH:mm:ss.SSSSSS"));
    } else if (value instanceof List<?> list) {
      return list.stream().map(Cells::nested).toList();
    } else if (value instanceof Map<?, ?> map) {
      Dict entries = new Dict();
      map.forEach((key, entry) -> entries.put(key, nested(entry)));
      return entries;
    }
    return Py.orNone(value);
  }

  /** A value inside a list or a struct, as dbt hands it to the JSON encoder. */
  private static Object nested(@Nullable Object raw) {
    Object value = python(raw);
    if (value instanceof PyDate || value instanceof PyDateTime) {
      return Py.str(value).replace(' ', 'T');
    }
    return value instanceof BigDecimal number ? (Object) number.doubleValue() : value;
  }
}
