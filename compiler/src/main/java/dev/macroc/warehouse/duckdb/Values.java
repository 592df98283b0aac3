package dev.macroc.warehouse.duckdb;

import dev.macroc.diagnostic.Fault;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values of one result. Each is null, a Boolean, Long, BigInteger, Double, BigDecimal,
 * String, LocalDate, LocalTime, LocalDateTime or OffsetDateTime, or a List or Map of such.
 */
final class Values {
  private static final long MAX_CHARACTERS = 64_000_000;

  private long characters;

  @Nullable Object read(ResultSet result, int column, String type) throws SQLException {
    if (type.equals("INTERVAL") && result.getObject(column) != null) {
      throw unsupported(type);
    }
    Object value = result.getObject(column);
    // A Timestamp has been through the JVM's time zone, which may have no such time of day.
    return value instanceof Timestamp
        ? result.getObject(column, LocalDateTime.class)
        : plain(value, type);
  }

  private @Nullable Object plain(@Nullable Object value, String type) throws SQLException {
    if (value == null
        || value instanceof Boolean
        || value instanceof BigDecimal
        || value instanceof LocalDate
        || value instanceof LocalTime) {
      return value;
    }
    if (value instanceof BigInteger big) {
      return big.bitLength() < Long.SIZE ? (Object) big.longValue() : big;
    }
    if (value instanceof Number number) {
      boolean floating = number instanceof Double || number instanceof Float;
      return floating ? (Object) number.doubleValue() : (Object) number.longValue();
    }
    if (value instanceof OffsetDateTime moment) {
      return moment.withOffsetSameInstant(ZoneOffset.UTC);
    }
    if (value instanceof Array array) {
      List<@Nullable Object> elements = new ArrayList<>();
      for (Object element : (Object[]) array.getArray()) {
        elements.add(plain(element, type));
      }
      return elements;
    }
    if (value instanceof DuckDBStruct struct) {
      return plain(struct.getMap(), type);
    }
    if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> entries = new LinkedHashMap<>();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        entries.put(String.valueOf(entry.getKey()), plain(entry.getValue(), type));
      }
      return entries;
    }
    if (value instanceof String || type.startsWith("JSON") || type.startsWith("UUID")) {
      return counted(value.toString());
    }
    throw unsupported(type);
  }

  private String counted(String text) {
    characters += text.length();
    if (characters > MAX_CHARACTERS) {
      throw new Fault(DuckDb.FAULT, "the result has more than " + MAX_CHARACTERS + " characters");
    }
    return text;
  }

  private static Fault unsupported(String type) {
    return new Fault(DuckDb.FAULT, "a template cannot be given a value of type " + type);
  }
}
