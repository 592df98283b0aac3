package dev.macroc.warehouse.seed;

import dev.macroc.jinja.value.Text;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The ways in which dbt tries to read a seed's cell. A column takes the first that all fit. */
enum CellType {
  NUMBER,
  DATE,
  DATETIME,
  ISO_DATETIME,
  BOOLEAN,
  TEXT;

  private static final String YEAR_MONTH_DAY = "(\\d{4})-(\\d\\d?)-(\\d\\d?)";
  private static final Pattern DATE_TEXT = Pattern.compile(YEAR_MONTH_DAY);
  private static final Pattern DATETIME_TEXT =
      Pattern.compile(YEAR_MONTH_DAY + "\\s+(\\d\\d?):(\\d\\d?):(\\d\\d?)");
  private static final Pattern ISO_TEXT =
      Pattern.compile(
          "(\\d{4})-?(\\d\\d)-?(\\d\\d)T(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,]\\d+)?)?)?"
              + "(?:Z|[+-]\\d\\d(?::?\\d\\d)?)?");
  private static final Pattern NOT_FINITE =
      Pattern.compile("[+-]?(?:s?nan|inf|infinity)", Pattern.CASE_INSENSITIVE);

  /** Whether a cell, already stripped and not null, can be of this type. */
  boolean accepts(String cell) {
    return switch (this) {
      case NUMBER ->
          Text.isDigits(cell) || number(cell) != null || NOT_FINITE.matcher(cell).matches();
      case DATE -> isMoment(DATE_TEXT.matcher(cell));
      case DATETIME -> isMoment(DATETIME_TEXT.matcher(cell));
      case ISO_DATETIME -> isMoment(ISO_TEXT.matcher(cell));
      case BOOLEAN -> cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
      case TEXT -> true;
    };
  }

  /** The cell as a number, without its group separators and its currency or percent sign. */
  static @Nullable BigDecimal number(String cell) {
    int start = cell.startsWith("-") ? 1 : 0;
    StringBuilder digits = new StringBuilder(cell.length()).append(cell, 0, start);
    int end = cell.length();
    while (start < end && isSymbol(cell.charAt(start))) {
      start++;
    }
    while (start < end && isSymbol(cell.charAt(end - 1))) {
      end--;
    }
    for (int i = start; i < end; i++) {
      char c = cell.charAt(i);
      if (c != ',' && c != '_') {
        digits.append(c);
      }
    }
    try {
      return new BigDecimal(digits.toString().strip());
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  private static boolean isSymbol(char c) {
    return c == '%' || Character.getType(c) == Character.CURRENCY_SYMBOL;
  }

  private static boolean isMoment(Matcher parts) {
    if (!parts.matches()) {
      return false;
    }
    try {
      LocalDate date = LocalDate.of(part(parts, 1), part(parts, 2), part(parts, 3));
      return date.atTime(LocalTime.of(part(parts, 4), part(parts, 5), part(parts, 6))).getYear()
          > 0;
    } catch (DateTimeException noSuchMoment) {
      return false;
    }
  }

  private static int part(Matcher parts, int group) {
    String digits = group <= parts.groupCount() ? parts.group(group) : null;
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
