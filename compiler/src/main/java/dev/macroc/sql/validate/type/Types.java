package dev.macroc.sql.validate.type;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Vocabulary;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** One dialect's types: those of columns and literals, and those in which several meet. */
public final class Types {
  private static final Type NULL = new Type(CalciteTypes.of(SqlTypeName.NULL), null, null);

  private final Dialect dialect;
  private final Vocabulary vocabulary;
  private final String parameters;
  private final Map<String, Type> spelt = new ConcurrentHashMap<>();

  // Calcite is slow to derive a type, and a project asks for the same few again and again.
  private final Map<List<Type>, Type> widest = new ConcurrentHashMap<>();
  private final Map<Type, Type> totals = new ConcurrentHashMap<>();

  Types(Dialect dialect) {
    this.dialect = dialect;
    this.vocabulary = Vocabulary.of(dialect);
    this.parameters = vocabulary.entry("typing", "parameters");
  }

  /** The type with this spelling. One that starts with {@code ~} stands only for its family. */
  public Type named(String spelling) {
    if (spelling.startsWith("~")) {
      return named(spelling.substring(1)).vague();
    }
    Type known = spelt.get(spelling);
    if (known == null) {
      ColumnType type = ColumnType.parse(dialect, spelling);
      known = new Type(CalciteTypes.of(type), type.toString(), null);
      spelt.put(spelling, known);
    }
    return known;
  }

  /** The type of a table's column, which keeps the spelling that it came with. */
  public Type ofColumn(@Nullable String spelling) {
    return spelling == null ? Type.UNKNOWN : new Type(named(spelling).calcite(), spelling, null);
  }

  public Type bool() {
    return literal("boolean");
  }

  public Type interval() {
    return literal("interval");
  }

  /** The type of the {@code day} in {@code extract(day from d)}. */
  public Type datePart() {
    return literal("string");
  }

  public Type nullLiteral() {
    return NULL;
  }

  public Type of(SqlLiteral literal) {
    if (literal instanceof SqlCharStringLiteral) {
      Type text = literal("string");
      return new Type(text.calcite(), text.name(), literal.getValueAs(String.class));
    }
    if (literal instanceof SqlNumericLiteral number) {
      return number.isExact() ? exact(number) : literal("approximate");
    }
    return switch (literal.getTypeName()) {
      case BOOLEAN -> bool();
      case NULL -> NULL;
      default -> Type.UNKNOWN;
    };
  }

  private Type exact(SqlNumericLiteral number) {
    BigDecimal value = number.getValueAs(BigDecimal.class);
    if (value.scale() == 0) {
      int bits = value.toBigInteger().bitLength();
      return bits < Long.SIZE ? literal(bits < Integer.SIZE ? "integer" : "long") : Type.UNKNOWN;
    }
    int digits = Math.max(value.precision(), value.scale() + 1);
    return parameters.equals("derived") && digits <= CalciteTypes.MAX_DIGITS
        ? decimal(CalciteTypes.decimal(digits, value.scale()))
        : literal("decimal");
  }

  private Type literal(String kind) {
    String spelling = vocabulary.entry("literals", kind);
    return spelling.isEmpty() ? Type.UNKNOWN : named(spelling);
  }

  private Type decimal(RelDataType type) {
    return named("decimal(" + type.getPrecision() + "," + type.getScale() + ")");
  }

  /** The type of a value that may be any of these, as in CASE or COALESCE. */
  public Type common(List<Type> types) {
    Set<Type> firm = new LinkedHashSet<>();
    boolean adapting = false;
    boolean strings = false;
    for (Type type : types) {
      adapting |= type.adapts();
      strings |= Family.STRING.contains(type);
      if (!type.adapts()) {
        firm.add(type);
      }
    }
    if (firm.isEmpty()) {
      return strings ? literal("string") : Type.UNKNOWN;
    }
    boolean stringsAreText = strings && parameters.isEmpty();
    if (firm.size() > 1) {
      return stringsAreText
          ? Type.UNKNOWN
          : widest.computeIfAbsent(List.copyOf(firm), this::widest);
    }
    Type only = firm.iterator().next();
    if (stringsAreText && !Family.TEXT.contains(only)) {
      return Type.UNKNOWN;
    }
    return adapting ? resized(only) : only;
  }

  private Type widest(List<Type> firm) {
    if (firm.stream().allMatch(Family.MOMENT::contains)) {
      // Calcite would keep the first of a timestamp and one with a time zone.
      return resized(Collections.max(firm, comparing(Type::kind)));
    }
    boolean alike =
        Stream.of(Family.NUMBER, Family.TEXT)
            .anyMatch(family -> firm.stream().allMatch(family::contains));
    return alike ? derived(CalciteTypes.leastRestrictive(calcite(firm)), firm) : Type.UNKNOWN;
  }

  /** As {@link #common}, but literals stay literals, as an INSERT may yet read them as dates. */
  public Type union(List<Type> types) {
    if (types.stream().allMatch(Type::adapts)) {
      return types.stream().filter(Family.STRING::contains).findFirst().orElse(NULL);
    }
    // DuckDB makes a column text as soon as one branch gives it a string.
    return common(
        dialect == Dialect.DUCKDB
            ? types.stream().map(type -> type.literal() == null ? type : type.settled()).toList()
            : types);
  }

  /** The type of a sum or product of two numbers. */
  Type arithmetic(boolean product, Type a, Type b) {
    List<Type> operands = List.of(a, b);
    if (!operands.stream().allMatch(Family.NUMBER::contains)) {
      return Type.UNKNOWN;
    }
    List<RelDataType> both = calcite(operands);
    return derived(CalciteTypes.arithmetic(product, both.get(0), both.get(1)), operands);
  }

  /** The type of the SUM of decimals. */
  Type total(Type type) {
    RelDataType each = type.calcite();
    return each == null
        ? Type.UNKNOWN
        : totals.computeIfAbsent(
            type,
            summed ->
                derived(
                    CalciteTypes.decimal(CalciteTypes.MAX_DIGITS, each.getScale()), List.of(type)));
  }

  /** The type of a value after an operation that may change its size, precision or scale. */
  Type resized(Type type) {
    String name = type.name();
    if (name == null || !name.endsWith(")") || type.calcite() == null) {
      return type;
    }
    return switch (parameters) {
      case "derived" -> type;
      case "dropped" -> {
        Type bare = named(name.substring(0, name.indexOf('(')));
        yield requireNonNull(bare.name()).endsWith(")") ? type.vague() : bare;
      }
      default -> type.vague();
    };
  }

  /** Names what Calcite derived from {@code operands}, where the warehouse is sure to agree. */
  private Type derived(@Nullable RelDataType result, List<Type> operands) {
    if (result == null) {
      return Type.UNKNOWN;
    }
    Type vague = new Type(result, null, null);
    boolean same = operands.stream().allMatch(operands.get(0)::equals);
    if (operands.stream().anyMatch(type -> type.name() == null || (!same && isNarrow(type)))) {
      return vague;
    }
    boolean sized = parameters.equals("derived") && Family.DECIMAL.contains(vague);
    List<Type> candidates =
        operands.stream()
            .filter(type -> sized ? result.equals(type.calcite()) : type.kind() == vague.kind())
            .map(this::resized)
            .toList();
    if (candidates.isEmpty()) {
      return sized ? decimal(result) : vague;
    }
    return candidates.stream().map(Type::name).distinct().count() == 1 ? candidates.get(0) : vague;
  }

  /** Warehouses differ in how they widen these. */
  private static boolean isNarrow(Type type) {
    return switch (type.kind()) {
      case TINYINT, SMALLINT, REAL -> true;
      default -> false;
    };
  }

  private static List<RelDataType> calcite(List<Type> types) {
    return types.stream().map(type -> requireNonNull(type.calcite())).toList();
  }
}
