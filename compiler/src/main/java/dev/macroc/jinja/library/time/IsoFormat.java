package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Text;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes the forms of ISO 8601 that Python does. */
final class IsoFormat {
  private static final String DATE =
      "(?<year>\\d{4})(?<dash>-?)"
          + "(?:(?<month>\\d\\d)\\k<dash>(?<day>\\d\\d)|W(?<week>\\d\\d)(?:\\k<dash>(?<weekday>\\d))?)";
  private static final String TIME =
      "(?<hour>\\d\\d)(?:(?<colon>:?)(?<minute>\\d\\d)(?:\\k<colon>(?<second>\\d\\d))?)?"
          + "(?:[.,](?<fraction>\\d+))?(?: ?(?<offset>Z|[+-]\\d\\d(?::?\\d\\d){0,2}))?";

  private IsoFormat() {}

  static String time(LocalTime time, String timespec) {
    String full =
        String.join(
                ":",
                digits(time.getHour(), 2),
                digits(time.getMinute(), 2),
                digits(time.getSecond(), 2))
            + "."
            + digits(time.getNano() / 1000, 6);
    String shape =
        switch (timespec) {
          case "hours" -> "hh";
          case "minutes" -> "hh:mm";
          case "seconds" -> "hh:mm:ss";
          case "milliseconds" -> "hh:mm:ss.fff";
          case "microseconds" -> full;
          case "auto" -> time.getNano() == 0 ? "hh:mm:ss" : full;
          default -> throw PyError.value("Unknown timespec value " + Py.repr(timespec));
        };
    return full.substring(0, shape.length());
  }

  static String offset(@Nullable TzInfo zone) {
    return zone == null ? "" : zone.offset().getId().replace("Z", "+00:00");
  }

  static String digits(int value, int width) {
    String text = Integer.toString(value);
    return Text.repeat("0", width - text.length()) + text;
  }

  static LocalDate parseDate(String text) {
    return date(match(DATE, text));
  }

  static PyTime parseTime(String text) {
    return timeOfDay(match("T?" + TIME, text));
  }

  static PyDateTime parseDateTime(String text, ZoneId home) {
    Matcher parts = match(DATE + "(?:." + TIME + ")?", text);
    PyTime time = timeOfDay(parts);
    return new PyDateTime(date(parts).atTime(time.time()), time.zone(), home);
  }

  static LocalDate weekDate(int year, int week, int weekday) {
    return Fields.valid(
        () -> {
          LocalDate inFirstWeek = LocalDate.of(year, 1, 4);
          inFirstWeek
              .range(IsoFields.WEEK_OF_WEEK_BASED_YEAR)
              .checkValidValue(week, IsoFields.WEEK_OF_WEEK_BASED_YEAR);
          return inFirstWeek.plusWeeks(week - 1L).with(DayOfWeek.of(weekday));
        });
  }

  /** The nanoseconds in the digits after a decimal point, to the microsecond. */
  static int nanos(String fraction) {
    return Integer.parseInt((fraction + "000000").substring(0, 6)) * 1000;
  }

  static TzInfo zone(String offset) {
    return TzInfo.of(Fields.valid(() -> ZoneOffset.of(offset)));
  }

  private static Matcher match(String syntax, String text) {
    Matcher parts = Pattern.compile(syntax).matcher(text);
    if (!parts.matches()) {
      throw PyError.value("Invalid isoformat string: " + Py.repr(text));
    }
    return parts;
  }

  private static LocalDate date(Matcher parts) {
    int year = number(parts, "year", 0);
    return parts.group("week") == null
        ? Fields.valid(() -> LocalDate.of(year, number(parts, "month", 0), number(parts, "day", 0)))
        : weekDate(year, number(parts, "week", 0), number(parts, "weekday", 1));
  }

  private static PyTime timeOfDay(Matcher parts) {
    int nanos = nanos(Objects.requireNonNullElse(parts.group("fraction"), ""));
    LocalTime time =
        Fields.valid(
            () ->
                LocalTime.of(
                    number(parts, "hour", 0),
                    number(parts, "minute", 0),
                    number(parts, "second", 0),
                    nanos));
    String offset = parts.group("offset");
    return new PyTime(time, offset == null ? null : zone(offset));
  }

  private static int number(Matcher parts, String group, int otherwise) {
    String digits = parts.group(group);
    return digits == null ? otherwise : Integer.parseInt(digits);
  }
}
