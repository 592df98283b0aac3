package dev.macroc.jinja.value;

import dev.macroc.diagnostic.Fault;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How one field is laid out, in the terms of Python's format specification. The {@code %} operator
 * is put in the same terms. A character that was not given is {@link #UNSET}, a precision -1.
 */
record FormatSpec(
    String fill,
    char align,
    char sign,
    boolean noNegativeZero,
    boolean alternate,
    int width,
    char grouping,
    int precision,
    char type) {
  static final char UNSET = 0;

  private static final Pattern SYNTAX =
      Pattern.compile(
          "(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<z>z)?(?<alternate>#)?(?<zero>0)?"
              + "(?<width>\\d+)?(?<grouping>[,_])?(?:\\.(?<precision>\\d+))?(?<type>[a-zA-Z%])?",
          Pattern.DOTALL);

  /** {@code format(value, spec)}. */
  static String format(Object value, String spec) {
    String text = Py.asString(value);
    if (text != null) {
      return parse(spec, false).formatText(text);
    } else if (Numbers.isNumber(value)) {
      return new NumberFormatter(parse(spec, true)).format(value);
    }
    String formatted = value instanceof PyObject object ? object.format(spec) : null;
    if (formatted == null) {
      throw PyError.type("'" + Py.typeName(value) + "' object takes no format specification");
    }
    return formatted;
  }

  private static FormatSpec parse(String spec, boolean numeric) {
    Matcher parts = SYNTAX.matcher(spec);
    if (!parts.matches()) {
      throw PyError.value("Invalid format specifier " + Py.repr(spec));
    }
    boolean zero = parts.group("zero") != null;
    char align = character(parts.group("align"));
    String precision = parts.group("precision");
    return new FormatSpec(
        Objects.requireNonNullElse(parts.group("fill"), zero ? "0" : " "),
        align != UNSET ? align : !numeric ? '<' : zero ? '=' : '>',
        character(parts.group("sign")),
        parts.group("z") != null,
        parts.group("alternate") != null,
        size(Objects.requireNonNullElse(parts.group("width"), "")),
        character(parts.group("grouping")),
        precision == null ? -1 : size(precision),
        character(parts.group("type")));
  }

  private static char character(@Nullable String group) {
    return group == null ? UNSET : group.charAt(0);
  }

  /** A width or a precision. With no digits it is 0. */
  static int size(String digits) {
    return digits.isEmpty() ? 0 : ValueLimits.checkText((long) Double.parseDouble(digits));
  }

  private String formatText(String text) {
    if (type != UNSET && type != 's') {
      throw unknownType(text);
    } else if (sign != UNSET || noNegativeZero || alternate || grouping != UNSET || align == '=') {
      throw PyError.value("a string takes no sign, 'z', '#', '=' or grouping in its format");
    }
    return pad("", truncate(text));
  }

  String truncate(String text) {
    return precision < 0 ? text : text.substring(0, Text.offset(text, precision));
  }

  /** Fills to the width. With '=' the filling goes between the prefix and the body. */
  String pad(String prefix, String body) {
    int room = Math.max(0, width - prefix.length() - Text.length(body));
    return switch (align) {
      case '<' -> prefix + body + fill.repeat(room);
      case '^' -> fill.repeat(room / 2) + prefix + body + fill.repeat(room - room / 2);
      case '=' -> prefix + fill.repeat(room) + body;
      default -> fill.repeat(room) + prefix + body;
    };
  }

  Fault unknownType(Object value) {
    return PyError.value(
        "Unknown format code '%s' for object of type '%s'".formatted(type, Py.typeName(value)));
  }
}
