package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.TypeFamily;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a {@link Column} that describe its type. Those that are {@code Object}s hold a
 * template's value or None.
 *
 * @param mode BigQuery's NULLABLE or REPEATED
 * @param fields the members of a struct
 */
record ColumnDetails(
    String dtype,
    Object size,
    Object precision,
    Object scale,
    Object collation,
    String mode,
    List<Column> fields) {

  static final String NULLABLE = "NULLABLE";

  private static final Map<String, Long> POSTGRES_BITS =
      Map.of("smallint", 16L, "integer", 32L, "bigint", 64L, "real", 24L, "double precision", 53L);

  ColumnDetails(String dtype, Object size, Object precision, Object scale) {
    this(dtype, size, precision, scale, NONE, NULLABLE, List.of());
  }

  /** What each adapter reads from its warehouse's catalog. */
  static ColumnDetails of(Dialect dialect, ColumnType type) {
    return switch (dialect) {
      case DUCKDB, SPARK ->
          new ColumnDetails(
              type.toString(), NONE, NONE, NONE, NONE, NULLABLE, fields(dialect, type));
      case POSTGRES, REDSHIFT -> ofPostgres(type);
      case SNOWFLAKE -> new ColumnClass(dialect).fromDescription(type.toString());
      case BIGQUERY -> ofBigQuery(type, NULLABLE);
    };
  }

  private static ColumnDetails ofPostgres(ColumnType type) {
    Long bits = POSTGRES_BITS.get(type.name());
    if (bits != null) {
      return new ColumnDetails(
          type.name(), NONE, bits, type.family() == TypeFamily.FLOAT ? NONE : 0L);
    }
    String dtype = type.family() == TypeFamily.ARRAY ? "ARRAY" : type.name();
    return new ColumnDetails(
        dtype, number(type.size()), number(type.precision()), number(type.scale()));
  }

  private static ColumnDetails ofBigQuery(ColumnType type, String mode) {
    if (type.family() == TypeFamily.ARRAY) {
      return ofBigQuery(type.members().get(0).type(), "REPEATED");
    }
    String dtype =
        switch (type.family()) {
          case STRUCT -> "RECORD";
          case BOOLEAN -> "BOOLEAN";
          default -> type.name();
        };
    return new ColumnDetails(dtype, NONE, NONE, NONE, NONE, mode, fields(Dialect.BIGQUERY, type));
  }

  static List<Column> fields(Dialect dialect, ColumnType type) {
    return type.family() != TypeFamily.STRUCT
        ? List.of()
        : type.members().stream()
            .map(member -> new Column(dialect, member.name(), () -> of(dialect, member.type())))
            .toList();
  }

  private static Object number(@Nullable Integer value) {
    return value == null ? NONE : (Object) value.longValue();
  }
}
