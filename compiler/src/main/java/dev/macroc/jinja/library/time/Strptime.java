package dev.macroc.jinja.library.time;

import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Text;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAdjusters;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code datetime.strptime} in the C locale. */
final class Strptime {
  private static final Pattern PIECE = Pattern.compile("%(.?)|(\\s+)|[^%\\s]+");
  private static final String ONE_TO_TWELVE = "1[0-2]|0?[1-9]";

  /** The text that each directive matched. */
  private final Map<String, String> found = new HashMap<>();

  private Strptime() {}

  static PyDateTime parse(String text, String format, ZoneId home) {
    List<String> directives = new ArrayList<>();
    Matcher match =
        Pattern.compile(toRegex(format, directives), Pattern.CASE_INSENSITIVE).matcher(text);
    if (!match.lookingAt()) {
      throw PyError.value(
          "time data " + Py.repr(text) + " does not match format " + Py.repr(format));
    } else if (match.end() < text.length()) {
      throw PyError.value("unconverted data remains: " + text.substring(match.end()));
    }
    Strptime fields = new Strptime();
    for (int i = 0; i < directives.size(); i++) {
      fields.found.put(directives.get(i), match.group(i + 1).strip());
    }
    String offset = fields.found.get("z");
    return new PyDateTime(
        Fields.valid(() -> fields.date().atTime(fields.time())),
        offset == null ? null : IsoFormat.zone(offset),
        home);
  }

  private static String toRegex(String format, List<String> directives) {
    StringBuilder regex = new StringBuilder();
    for (Matcher piece = PIECE.matcher(format); piece.find(); ) {
      String directive = piece.group(1);
      if (directive == null) {
        regex.append(piece.group(2) == null ? Pattern.quote(piece.group()) : "\\s+");
        continue;
      }
      regex.append(
          switch (directive) {
            case "%" -> "%";
            case "c" -> toRegex("%a %b %d %H:%M:%S %Y", directives);
            case "x" -> toRegex("%m/%d/%y", directives);
            case "X" -> toRegex("%H:%M:%S", directives);
            default -> {
              if (directives.contains(directive)) {
                throw PyError.value("the directive %" + directive + " is repeated");
              }
              directives.add(directive);
              yield "(" + syntax(directive) + ")";
            }
          });
    }
    return regex.toString();
  }

  private static String syntax(String directive) {
    return switch (directive) {
      case "Y", "G" -> "\\d{4}";
      case "y" -> "\\d\\d";
      case "m", "I" -> ONE_TO_TWELVE;
      case "d" -> "3[01]|[12]\\d|[0 ]?[1-9]";
      case "j" -> "\\d{1,3}";
      case "H" -> "2[0-3]|[01]?\\d";
      case "M" -> "[0-5]?\\d";
      case "S" -> "6[01]|[0-5]?\\d";
      case "f" -> "\\d{1,6}";
      case "U", "W", "V" -> "5[0-3]|[0-4]?\\d";
      case "w" -> "[0-6]";
      case "u" -> "[1-7]";
      case "p" -> "am|pm";
      case "z" -> "[+-]\\d\\d(?::?[0-5]\\d){1,2}|(?-i:Z)";
      case "Z" -> "utc|gmt";
      case "A", "a", "B", "b" -> String.join("|", names(directive));
      default -> throw PyError.value("'" + directive + "' is a bad directive in the format");
    };
  }

  private static List<String> names(String directive) {
    Enum<?>[] constants = directive.equalsIgnoreCase("a") ? DayOfWeek.values() : Month.values();
    boolean full = Character.isUpperCase(directive.charAt(0));
    return Arrays.stream(constants)
        .map(Enum::name)
        .map(name -> full ? name : name.substring(0, 3))
        .toList();
  }

  private LocalDate date() {
    int century = number("y", 0) < 69 ? 2000 : 1900;
    int year = number("Y", found.containsKey("y") ? century + number("y", 0) : 1900);
    int weekday =
        number(
            "u",
            number("A", number("a", found.containsKey("w") ? (number("w", 0) + 6) % 7 + 1 : 0)));
    LocalDate newYear = LocalDate.of(year, 1, 1);
    if (found.containsKey("G") || found.containsKey("V")) {
      return IsoFormat.weekDate(number("G", 0), number("V", 0), weekday);
    } else if (found.containsKey("j")) {
      return newYear.plusDays(ChronoField.DAY_OF_YEAR.checkValidValue(number("j", 0)) - 1);
    } else if (weekday > 0 && (found.containsKey("U") || found.containsKey("W"))) {
      DayOfWeek first = found.containsKey("U") ? DayOfWeek.SUNDAY : DayOfWeek.MONDAY;
      int week = number("U", number("W", 0));
      LocalDate start =
          week == 0
              ? newYear.with(TemporalAdjusters.previousOrSame(first))
              : newYear.with(TemporalAdjusters.nextOrSame(first)).plusWeeks(week - 1L);
      return start.with(TemporalAdjusters.nextOrSame(DayOfWeek.of(weekday)));
    }
    return LocalDate.of(year, number("m", number("B", number("b", 1))), number("d", 1));
  }

  private LocalTime time() {
    int afternoon = "pm".equalsIgnoreCase(found.get("p")) ? 12 : 0;
    int hour = found.containsKey("I") ? number("I", 0) % 12 + afternoon : number("H", 0);
    return LocalTime.of(
        hour, number("M", 0), number("S", 0), IsoFormat.nanos(found.getOrDefault("f", "")));
  }

  /** What a directive matched, a name counting as its place from 1. */
  private int number(String directive, int otherwise) {
    String text = found.get(directive);
    if (text == null) {
      return otherwise;
    }
    return Text.isDigits(text)
        ? Integer.parseInt(text)
        : names(directive).indexOf(text.toUpperCase(Locale.ROOT)) + 1;
  }
}
