package dev.macroc.sql.validate.type;

import dev.macroc.dialect.ColumnType;
import java.util.List;
import java.util.Locale;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystemImpl;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Calcite's type system with decimals of 38 digits, and the way into it from a column's type. */
final class CalciteTypes extends RelDataTypeSystemImpl {
  static final int MAX_DIGITS = 38;

  /** DuckDB keeps a result to this many digits when its operands have no more. */
  private static final int DIGITS_IN_A_LONG = 18;

  private static final CalciteTypes SYSTEM = new CalciteTypes();
  private static final RelDataTypeFactory FACTORY = new SqlTypeFactoryImpl(SYSTEM);

  private CalciteTypes() {}

  @Override
  public int getMaxPrecision(SqlTypeName name) {
    return name == SqlTypeName.DECIMAL ? MAX_DIGITS : super.getMaxPrecision(name);
  }

  @Override
  public int getMaxScale(SqlTypeName name) {
    return name == SqlTypeName.DECIMAL ? MAX_DIGITS : super.getMaxScale(name);
  }

  static RelDataType of(SqlTypeName name) {
    return FACTORY.createSqlType(name);
  }

  /** Null for a type that has no rules here, such as an array or JSON. */
  static @Nullable RelDataType of(ColumnType type) {
    String name = type.name().toLowerCase(Locale.ROOT);
    return switch (type.family()) {
      case INTEGER -> integer(name);
      case DECIMAL -> decimal(type.precision(), type.scale());
      case FLOAT -> of(isSinglePrecision(type) ? SqlTypeName.REAL : SqlTypeName.DOUBLE);
      case TEXT -> of(SqlTypeName.VARCHAR);
      case BOOLEAN -> of(SqlTypeName.BOOLEAN);
      case DATE -> of(SqlTypeName.DATE);
      case TIME -> of(SqlTypeName.TIME);
      case DATETIME -> of(SqlTypeName.TIMESTAMP);
      case INSTANT -> of(SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE);
      case ARRAY, STRUCT, OTHER -> name.equals("interval") ? interval() : null;
    };
  }

  private static @Nullable RelDataType integer(String name) {
    return switch (name) {
      case "tinyint" -> of(SqlTypeName.TINYINT);
      case "smallint" -> of(SqlTypeName.SMALLINT);
      case "int", "integer" -> of(SqlTypeName.INTEGER);
      case "bigint", "int64" -> of(SqlTypeName.BIGINT);
      case "hugeint" -> decimal(MAX_DIGITS, 0);
      default -> null;
    };
  }

  /** Snowflake's FLOAT has double precision, but it is the only such type there. */
  private static boolean isSinglePrecision(ColumnType type) {
    return type.name().equals("real") || type.name().equalsIgnoreCase("float");
  }

  private static RelDataType interval() {
    return FACTORY.createSqlIntervalType(
        new SqlIntervalQualifier(TimeUnit.DAY, TimeUnit.SECOND, SqlParserPos.ZERO));
  }

  static RelDataType decimal(@Nullable Integer precision, @Nullable Integer scale) {
    int digits = precision == null ? MAX_DIGITS : Math.max(1, Math.min(precision, MAX_DIGITS));
    int fraction = scale == null ? 0 : Math.max(0, Math.min(scale, digits));
    return FACTORY.createSqlType(SqlTypeName.DECIMAL, digits, fraction);
  }

  static @Nullable RelDataType leastRestrictive(List<RelDataType> types) {
    return FACTORY.leastRestrictive(types);
  }

  /** The type of a sum or a product of two numbers. */
  static @Nullable RelDataType arithmetic(boolean product, RelDataType a, RelDataType b) {
    RelDataType exact =
        product
            ? SYSTEM.deriveDecimalMultiplyType(FACTORY, a, b)
            : SYSTEM.deriveDecimalPlusType(FACTORY, a, b);
    if (exact == null) {
      return leastRestrictive(List.of(a, b));
    }
    boolean small = Math.max(a.getPrecision(), b.getPrecision()) <= DIGITS_IN_A_LONG;
    return small && exact.getPrecision() > DIGITS_IN_A_LONG && exact.getScale() < DIGITS_IN_A_LONG
        ? decimal(DIGITS_IN_A_LONG, exact.getScale())
        : exact;
  }
}
