package dev.macroc.check;

import dev.macroc.sql.validate.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The kinds of finding that concern a node rather than its SQL. Their codes are stable. */
enum Code {
  /** A {@code unique_key}, {@code check_cols} or {@code updated_at} that the query lacks. */
  CONFIG_COLUMN,
  CONTRACT_MISMATCH,
  /** A built-in package is used, but dbt would not have it. */
  UNLISTED_PACKAGE;

  String code() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The codes of all that a check can find, and that can therefore be suppressed. */
  static List<String> all() {
    return Stream.concat(
            Arrays.stream(Rule.values()).map(Rule::code), Arrays.stream(values()).map(Code::code))
        .toList();
  }
}
