package dev.macroc.sql.validate.type;

import java.util.Locale;
import java.util.Set;
import org.apache.calcite.sql.type.SqlTypeFamily;
import org.apache.calcite.sql.type.SqlTypeName;

/** A set of types, as the vocabulary's rules name it. */
enum Family {
  ANY,
  /** The types that are unknown or have no rules. */
  OTHER,
  NUMBER,
  /** Integers and decimals. */
  EXACT,
  INTEGER,
  /** Integers of at most 32 bits. */
  INT,
  DECIMAL,
  FLOAT,
  REAL,
  BOOLEAN,
  /** Text that is not a literal. */
  TEXT,
  /** A string literal. */
  STRING,
  /** A string literal that cannot be read as a number, a date, a time or a boolean. */
  WORD,
  /** Dates, times, timestamps and intervals. */
  TEMPORAL,
  /** Dates and timestamps. */
  MOMENT,
  DATE,
  TIME,
  INTERVAL;

  private static final Set<String> SPECIAL_VALUES =
      Set.of(
          ("allballs epoch inf infinity nan now today tomorrow yesterday null"
                  + " t tr tru true f fa fal fals false y ye yes n no on of off")
              .split(" "));

  static Family named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  boolean contains(Type type) {
    SqlTypeName kind = type.kind();
    return switch (this) {
      case ANY -> true;
      case OTHER -> kind == SqlTypeName.ANY;
      case NUMBER -> kind.getFamily() == SqlTypeFamily.NUMERIC;
      case EXACT -> NUMBER.contains(type) && !FLOAT.contains(type);
      case INTEGER -> EXACT.contains(type) && kind != SqlTypeName.DECIMAL;
      case INT -> INTEGER.contains(type) && kind != SqlTypeName.BIGINT;
      case DECIMAL -> kind == SqlTypeName.DECIMAL;
      case FLOAT -> SqlTypeName.APPROX_TYPES.contains(kind);
      case REAL -> kind == SqlTypeName.REAL;
      case BOOLEAN -> kind == SqlTypeName.BOOLEAN;
      case TEXT -> kind == SqlTypeName.VARCHAR && type.literal() == null;
      case STRING -> type.literal() != null;
      case WORD -> type.literal() != null && isWord(type.literal());
      case TEMPORAL -> MOMENT.contains(type) || TIME.contains(type) || INTERVAL.contains(type);
      case MOMENT -> kind == SqlTypeName.DATE || kind.getFamily() == SqlTypeFamily.TIMESTAMP;
      case DATE -> kind == SqlTypeName.DATE;
      case TIME -> kind == SqlTypeName.TIME;
      case INTERVAL -> SqlTypeName.INTERVAL_TYPES.contains(kind);
    };
  }

  private static boolean isWord(String text) {
    String bare = text.strip().toLowerCase(Locale.ROOT).replace("-", "").replace("+", "");
    return text.chars().noneMatch(Character::isDigit) && !SPECIAL_VALUES.contains(bare);
  }
}
