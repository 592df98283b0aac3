package dev.macroc.project.yaml;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.library.time.PyDate;
import dev.macroc.jinja.library.time.PyDateTime;
import dev.macroc.jinja.value.Numbers;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.events.ScalarEvent;

/** What a YAML 1.1 scalar means. Where PyYAML and SnakeYAML differ, dbt's users get PyYAML. */
final class Scalars {
  private static final String STANDARD_TAG = "tag:yaml.org,2002:";

  /** Apart, so that a file of plain words compiles no pattern. */
  private static final class Forms {
    static final Pattern INTEGER =
        Pattern.compile("[-+]?(0b[01_]+|0x[\\da-fA-F_]+|0[0-7_]*|[1-9][\\d_]*(:[0-5]?\\d)*+)");
    static final Pattern FLOAT =
        Pattern.compile(
            "([-+]?\\d[\\d_]*\\.[\\d_]*|\\.\\d[\\d_]*)([eE][-+]\\d+)?"
                + "|[-+]?\\d[\\d_]*(:[0-5]?\\d)++\\.[\\d_]*"
                + "|[-+]?\\.(inf|Inf|INF)|\\.(nan|NaN|NAN)");
    static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    static final Pattern MOMENT =
        Pattern.compile(
            "(\\d{4})-(\\d\\d?)-(\\d\\d?)(?:[Tt]|[ \\t]+)(\\d\\d?):(\\d\\d):(\\d\\d)(?:\\.(\\d*))?"
                + "(?:[ \\t]*(Z|([-+])(\\d\\d?)(?::(\\d\\d))?))?");
  }

  private Scalars() {}

  static Object value(ScalarEvent event, Span place) {
    String text = event.getValue();
    String tag = event.getTag();
    try {
      if (tag == null) {
        return event.isPlain() ? plain(text) : text;
      }
      return switch (tag.replace(STANDARD_TAG, "!!")) {
        case "!!str" -> text;
        case "!!int" -> integer(text);
        case "!!float" -> decimal(text);
        case "!!null" -> NONE;
        case "!!bool" -> plain(text.toLowerCase(Locale.ROOT));
        case "!!timestamp", "!" -> plain(text);
        default ->
            throw Diagnostic.error("invalid-yaml", "unknown YAML tag " + tag).at(place).fault();
      };
    } catch (NumberFormatException | DateTimeException e) {
      throw Diagnostic.error("invalid-yaml", "'" + text + "' is not a valid number or date")
          .at(place)
          .note("put it in quotes if it is text")
          .fault();
    }
  }

  private static Object plain(String text) {
    return switch (text) {
      case "", "~", "null", "Null", "NULL" -> NONE;
      case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON" -> true;
      case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF" -> false;
      default -> "0123456789+-.".indexOf(text.charAt(0)) < 0 ? text : numeric(text);
    };
  }

  private static Object numeric(String text) {
    if (Forms.INTEGER.matcher(text).matches()) {
      return integer(text);
    }
    if (Forms.FLOAT.matcher(text).matches()) {
      return decimal(text);
    }
    if (Forms.DATE.matcher(text).matches()) {
      return PyDate.of(LocalDate.parse(text));
    }
    Matcher moment = Forms.MOMENT.matcher(text);
    return moment.matches() ? moment(moment) : text;
  }

  private static Object integer(String text) {
    String digits = unsigned(text);
    BigInteger value = BigInteger.ZERO;
    if (digits.startsWith("0b") || digits.startsWith("0x")) {
      value = new BigInteger(digits.substring(2), digits.startsWith("0b") ? 2 : 16);
    } else if (digits.startsWith("0")) {
      value = new BigInteger(digits, 8);
    } else {
      for (String part : digits.split(":", -1)) {
        value = value.multiply(BigInteger.valueOf(60)).add(new BigInteger(part));
      }
    }
    return Numbers.integer(text.startsWith("-") ? value.negate() : value);
  }

  private static double decimal(String text) {
    String digits = unsigned(text).toLowerCase(Locale.ROOT);
    double value = 0;
    for (String part : digits.replace(".inf", "Infinity").replace(".nan", "NaN").split(":", -1)) {
      value = value * 60 + Double.parseDouble(part);
    }
    return text.startsWith("-") ? -value : value;
  }

  private static String unsigned(String number) {
    boolean signed = number.startsWith("-") || number.startsWith("+");
    return number.substring(signed ? 1 : 0).replace("_", "");
  }

  private static Object moment(Matcher parts) {
    String fraction = (parts.group(7) == null ? "" : parts.group(7)) + "000000";
    LocalDateTime local =
        LocalDate.of(number(parts, 1), number(parts, 2), number(parts, 3))
            .atTime(number(parts, 4), number(parts, 5), number(parts, 6))
            .withNano(Integer.parseInt(fraction.substring(0, 6)) * 1000);
    int sign = "-".equals(parts.group(9)) ? -1 : 1;
    ZoneOffset zone = ZoneOffset.ofHoursMinutes(sign * number(parts, 10), sign * number(parts, 11));
    return PyDateTime.of(local, parts.group(8) == null ? null : zone);
  }

  private static int number(Matcher parts, int group) {
    return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
  }
}
