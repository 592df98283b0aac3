package dev.macroc.sql.translate;

import dev.macroc.dialect.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A translated expression.
 *
 * @param sql DuckDB SQL that can stand as an operand without further parentheses
 * @param literal the text of a string literal or a date part
 */
record Value(String sql, Type type, @Nullable String literal) {
  /** Some rules repeat an operand, so nesting them could grow without bound. */
  private static final int LONGEST_SQL = 4_000_000;

  /** The spellings of a date or a time that every warehouse reads alike. */
  private static final String ISO_MOMENT =
      "\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,6})?(Z|\\+00(:00)?)?)?";

  Value {
    if (sql.length() > LONGEST_SQL) {
      throw Refusal.of("an expression of this size");
    }
  }

  Value(String sql, Type type) {
    this(sql, type, null);
  }

  static Value text(String text) {
    return new Value("'" + text.replace("'", "''") + "'", Type.TEXT, text);
  }

  /** This date, time or text as a timestamp in UTC. */
  String asTimestamp() {
    if (literal != null && !literal.matches(ISO_MOMENT)) {
      throw Refusal.of("reading " + sql + " as a date");
    }
    String value =
        type == Type.TEXT && literal == null
            ? guarded(ISO_MOMENT, "text is read as a date only in ISO form")
            : sql;
    return "cast(" + value + " as timestamp)";
  }

  /** This value as something to put in order. */
  String asSortable(Dialect dialect) {
    if (type == Type.OTHER) {
      throw Refusal.of("ordering values of this type");
    }
    // Lower-case letters and digits have the same order in C and in the common locales.
    return type == Type.TEXT && dialect == Dialect.POSTGRES
        ? guarded("[a-z0-9]*", "the order of this text depends on the collation of the database")
        : sql;
  }

  /** This text, or an error when the query runs if it does not match {@code pattern}. */
  String guarded(String pattern, String reason) {
    return "case when not regexp_full_match(%1$s, '%2$s') then error('%3$s: ' || %1$s) else %1$s end"
        .formatted(sql, pattern, reason);
  }

  /** The values with one type. A string literal among dates or times is read as one. */
  static List<Value> unify(List<Value> values) {
    Type common = Type.NULL;
    for (Value value : values) {
      common = value.literal == null ? common.with(value.type) : common;
    }
    var unified = new ArrayList<Value>();
    for (Value value : values) {
      unified.add(value.literal != null && common.isMoment() ? value.asMoment(common) : value);
    }
    Type type = unified.stream().map(Value::type).reduce(Type.NULL, Type::with);
    return unified.stream().map(value -> new Value(value.sql, type, value.literal)).toList();
  }

  private Value asMoment(Type moment) {
    if (moment != Type.DATE) {
      return new Value(asTimestamp(), Type.DATETIME);
    }
    if (Objects.requireNonNull(literal).length() > "2000-01-01".length()) {
      throw Refusal.of("mixing a date with the time " + sql);
    }
    return new Value("cast(" + asTimestamp() + " as date)", Type.DATE);
  }
}
