package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.FormatSpec.UNSET;

import java.util.Iterator;
import java.util.List;

/** {@code template % values}. */
final class PercentFormat {
  private final String template;
  private final Object values;
  private final boolean escapes;
  private Iterator<Object> unused;
  private int position;

  private PercentFormat(String template, Object values, boolean escapes) {
    this.template = template;
    this.values = values;
    this.escapes = escapes;
    this.unused = (values instanceof Tuple tuple ? tuple.items() : List.of(values)).iterator();
  }

  /** A {@link Markup} template escapes the text that it takes in. */
  static String format(String template, Object values, boolean escapes) {
    return new PercentFormat(template, values, escapes).run();
  }

  private String run() {
    StringBuilder out = new StringBuilder();
    for (int percent; (percent = template.indexOf('%', position)) >= 0; ) {
      out.append(template, position, percent);
      position = percent + 1;
      ValueLimits.checkText(out.append(accept('%') ? "%" : field()).length());
    }
    if (unused.hasNext() && !takesKeys()) {
      throw PyError.type("not all arguments converted during string formatting");
    }
    return out.append(template, position, template.length()).toString();
  }

  /** Python takes anything with items for a mapping here, but for tuples and strings. */
  private boolean takesKeys() {
    return Py.isSequence(values) && !(values instanceof Tuple) && Py.asString(values) == null;
  }

  private String field() {
    if (!escapes && accept('s')) {
      return Py.str(next());
    }
    if (accept('(')) {
      unused = List.of(named(key())).iterator();
    }
    String flags = takeAll("-+ #0");
    int width = size();
    int precision = accept('.') ? Math.max(0, size()) : -1;
    if ("hlL".indexOf(peek()) >= 0) {
      position++;
    }
    char type = peek();
    position++;
    boolean left = flags.contains("-") || width < 0;
    boolean zeros = flags.contains("0") && !left && "srac".indexOf(type) < 0;
    return convert(
        next(),
        new FormatSpec(
            zeros ? "0" : " ",
            left ? '<' : zeros ? '=' : '>',
            flags.contains("+") ? '+' : flags.contains(" ") ? ' ' : UNSET,
            /* noNegativeZero= */ false,
            flags.contains("#"),
            ValueLimits.checkText(Math.abs(width)),
            UNSET,
            precision,
            type));
  }

  private String convert(Object value, FormatSpec spec) {
    return switch (spec.type()) {
      case 's' ->
          spec.pad("", spec.truncate(escapes ? Markup.escape(value).text() : Py.str(value)));
      case 'r', 'a' -> {
        String text = spec.type() == 'r' ? Py.repr(value) : Repr.ascii(value);
        yield spec.pad("", spec.truncate(escapes ? Markup.escape(text).text() : text));
      }
      case 'c' -> {
        String text = Py.asString(value);
        yield spec.pad("", text != null && Text.length(text) == 1 ? text : Text.character(value));
      }
      case 'd', 'i', 'u', 'o', 'x', 'X' -> {
        boolean truncates = "diu".indexOf(spec.type()) >= 0;
        if (truncates ? !Numbers.isNumber(value) : !Numbers.isInteger(value)) {
          Undefined.refuse(value);
          throw PyError.type(
              "%%%s format: %s is required, not %s"
                  .formatted(
                      spec.type(), truncates ? "a real number" : "an integer", Py.typeName(value)));
        }
        yield new NumberFormatter(spec).integer(Numbers.toBigInteger(value));
      }
      case 'e', 'E', 'f', 'F', 'g', 'G' -> new NumberFormatter(spec).real(Numbers.toDouble(value));
      default ->
          throw PyError.value(
              "unsupported format character '" + spec.type() + "' at index " + (position - 1));
    };
  }

  private String key() {
    int start = position;
    for (int depth = 1; depth > 0; position++) {
      depth += peek() == '(' ? 1 : peek() == ')' ? -1 : 0;
    }
    return template.substring(start, position - 1);
  }

  private Object named(String key) {
    if (!takesKeys()) {
      throw PyError.type("format requires a mapping");
    }
    Object value = Sandbox.findItem(values, key);
    if (value == null) {
      throw PyError.key(key);
    }
    return value;
  }

  private int size() {
    return accept('*') ? Numbers.toIndex(next()) : FormatSpec.size(takeAll("0123456789"));
  }

  private Object next() {
    if (!unused.hasNext()) {
      throw PyError.type("not enough arguments for format string");
    }
    return unused.next();
  }

  private String takeAll(String characters) {
    int start = position;
    while (characters.indexOf(peek()) >= 0) {
      position++;
    }
    return template.substring(start, position);
  }

  private boolean accept(char c) {
    boolean found = peek() == c;
    position += found ? 1 : 0;
    return found;
  }

  private char peek() {
    if (position >= template.length()) {
      throw PyError.value("incomplete format");
    }
    return template.charAt(position);
  }
}
