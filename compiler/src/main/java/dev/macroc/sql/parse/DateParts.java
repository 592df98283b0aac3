package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.FunctionCall;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The places where a bare word such as {@code day} is a unit of time and not a column. */
final class DateParts {
  private static final Set<String> STANDARD_UNITS =
      Set.of("year", "month", "day", "hour", "minute", "second");

  private static final Set<String> FURTHER_UNITS =
      Vocabulary.words(
          """
          millennium millennia century centuries decade quarter week millisecond microsecond
          nanosecond
          """);

  private DateParts() {}

  /** Whether {@code token} can be the unit of an INTERVAL. */
  static boolean isUnit(Token token, Dialect dialect) {
    return dialect == Dialect.POSTGRES ? STANDARD_UNITS.contains(token.word) : isUnit(token.word);
  }

  private static boolean isUnit(String word) {
    String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    return STANDARD_UNITS.contains(singular)
        || FURTHER_UNITS.contains(singular)
        || FURTHER_UNITS.contains(word);
  }

  /** Replaces the argument that is a date part, if {@code function} takes one as a bare word. */
  static void resolve(String function, List<SqlNode> arguments, Dialect dialect) {
    int index = indexOfPart(function, arguments.size(), dialect);
    if (index < 0 || index >= arguments.size()) {
      return;
    }
    SqlNode argument = arguments.get(index);
    String part = spelling(argument);
    if (part != null && (!function.equals("trunc") || isUnit(part))) {
      arguments.set(index, new SqlIntervalQualifier(part, argument.getParserPosition()));
    }
  }

  private static int indexOfPart(String function, int arity, Dialect dialect) {
    return switch (dialect) {
      case DUCKDB -> -1;
      case POSTGRES -> function.equals("normalize") ? 1 : -1;
      case BIGQUERY ->
          switch (function) {
            case "date_diff", "datetime_diff", "time_diff", "timestamp_diff" -> 2;
            case "date_trunc", "datetime_trunc", "time_trunc", "timestamp_trunc", "last_day" -> 1;
            case "normalize", "normalize_and_casefold" -> 1;
            default -> -1;
          };
      case REDSHIFT, SNOWFLAKE, SPARK ->
          switch (function) {
            case "dateadd", "date_add", "timeadd", "timestampadd" -> arity == 3 ? 0 : -1;
            case "datediff", "date_diff", "timediff", "timestampdiff" -> arity == 3 ? 0 : -1;
            case "date_part", "pgdate_part" -> dialect == Dialect.SPARK ? -1 : 0;
            case "date_trunc" -> dialect == Dialect.SNOWFLAKE ? 0 : -1;
            case "last_day", "trunc" -> dialect == Dialect.SNOWFLAKE ? 1 : -1;
            default -> -1;
          };
    };
  }

  /** A bare word in lower case, or BigQuery's {@code week(monday)}. */
  private static @Nullable String spelling(SqlNode argument) {
    if (argument instanceof SqlIdentifier word && word.isSimple()) {
      return word.getSimple().toLowerCase(Locale.ROOT);
    }
    if (argument instanceof FunctionCall call
        && call.name().equals("week")
        && call.operandCount() == 1) {
      return "week(" + spelling(call.operand(0)) + ")";
    }
    return null;
  }
}
