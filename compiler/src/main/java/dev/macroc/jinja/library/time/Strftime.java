package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.ValueLimits;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code strftime}, as Python has it from the GNU C library in the C locale. */
final class Strftime {
  private static final Pattern DIRECTIVE = Pattern.compile("%([-_0^]*+)(\\d{0,3}+)[EO]?(.)");

  private final PyDateTime value;
  private final LocalDateTime local;
  private final String flags;
  private final int width;

  private Strftime(PyDateTime value, MatchResult directive) {
    this.value = value;
    this.local = value.local();
    this.flags = directive.group(1);
    this.width = Integer.parseInt("0" + directive.group(2));
  }

  static String format(String pattern, PyDateTime value) {
    StringBuilder out = new StringBuilder();
    Matcher directive = DIRECTIVE.matcher(pattern);
    while (directive.find()) {
      directive.appendReplacement(out, "");
      ValueLimits.checkText(out.append(new Strftime(value, directive).expand(directive)).length());
    }
    return directive.appendTail(out).toString();
  }

  /** The English name of a month or a day of the week. */
  static String name(Enum<?> constant) {
    return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
  }

  private String expand(MatchResult directive) {
    int weekday = local.getDayOfWeek().getValue();
    int clockHour = local.get(ChronoField.CLOCK_HOUR_OF_AMPM);
    return switch (directive.group(3)) {
      case "Y" -> number(local.getYear(), 1, '0');
      case "y" -> number(local.getYear() % 100, 2, '0');
      case "C" -> number(local.getYear() / 100, 1, '0');
      case "G" -> number(local.get(IsoFields.WEEK_BASED_YEAR), 1, '0');
      case "g" -> number(local.get(IsoFields.WEEK_BASED_YEAR) % 100, 2, '0');
      case "m" -> number(local.getMonthValue(), 2, '0');
      case "d" -> number(local.getDayOfMonth(), 2, '0');
      case "e" -> number(local.getDayOfMonth(), 2, ' ');
      case "j" -> number(local.getDayOfYear(), 3, '0');
      case "H" -> number(local.getHour(), 2, '0');
      case "k" -> number(local.getHour(), 2, ' ');
      case "I" -> number(clockHour, 2, '0');
      case "l" -> number(clockHour, 2, ' ');
      case "M" -> number(local.getMinute(), 2, '0');
      case "S" -> number(local.getSecond(), 2, '0');
      case "s" -> number(value.with(local, null).instant().getEpochSecond(), 1, ' ');
      case "u" -> number(weekday, 1, '0');
      case "w" -> number(weekday % 7, 1, '0');
      case "U" -> number((local.getDayOfYear() + 6 - weekday % 7) / 7, 2, '0');
      case "W" -> number((local.getDayOfYear() + 7 - weekday) / 7, 2, '0');
      case "V" -> number(local.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), 2, '0');
      default -> {
        String text = text(directive);
        String padded = Text.repeat(flags.endsWith("0") ? "0" : " ", width - text.length()) + text;
        yield flags.contains("^") ? padded.toUpperCase(Locale.ROOT) : padded;
      }
    };
  }

  private String text(MatchResult directive) {
    TzInfo zone = value.zone();
    return switch (directive.group(3)) {
      case "A" -> name(local.getDayOfWeek());
      case "a" -> name(local.getDayOfWeek()).substring(0, 3);
      case "B" -> name(local.getMonth());
      case "b", "h" -> name(local.getMonth()).substring(0, 3);
      case "p" -> local.getHour() < 12 ? "AM" : "PM";
      case "P" -> local.getHour() < 12 ? "am" : "pm";
      case "f" ->
          directive.group().equals("%f")
              ? IsoFormat.digits(local.get(ChronoField.MICRO_OF_SECOND), 6)
              : directive.group();
      case "z" -> IsoFormat.offset(zone).replace(":", "");
      case "Z" -> zone == null ? "" : zone.name();
      case "c" -> format("%a %b %e %T %Y", value);
      case "D", "x" -> format("%m/%d/%y", value);
      case "F" -> format("%Y-%m-%d", value);
      case "T", "X" -> format("%H:%M:%S", value);
      case "R" -> format("%H:%M", value);
      case "r" -> format("%I:%M:%S %p", value);
      case "n" -> "\n";
      case "t" -> "\t";
      case "%" -> "%";
      default -> directive.group();
    };
  }

  private String number(long number, int usualWidth, char usualFill) {
    String digits = Long.toString(number);
    boolean bare = flags.contains("-");
    String fill =
        flags.contains("0") ? "0" : bare || flags.contains("_") ? " " : String.valueOf(usualFill);
    return Text.repeat(fill, Math.max(width, bare ? 0 : usualWidth) - digits.length()) + digits;
  }
}
