package dev.macroc.jinja.value;

import java.util.List;
import java.util.Objects;

/** {@code str.format} and {@code str.format_map}, as Jinja2's sandbox runs them. */
final class BraceFormat {
  private static final int MAX_NESTING = 2;

  private final List<Object> positional;
  private final Object named;
  private final boolean escapes;
  private int nextAutomatic;
  private boolean numberedByHand;

  private BraceFormat(List<Object> positional, Object named, boolean escapes) {
    this.positional = positional;
    this.named = named;
    this.escapes = escapes;
  }

  /** A {@link Markup} template escapes the text that it takes in. */
  static String format(String template, Args args, boolean escapes) {
    Object named = args.function().equals("format") ? args.keywords() : args.get("mapping");
    return new BraceFormat(args.rest(), named, escapes).expand(template, 0);
  }

  private String expand(String template, int nesting) {
    if (nesting > MAX_NESTING) {
      throw PyError.value("Max string recursion exceeded");
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < template.length(); i++) {
      char c = template.charAt(i);
      if (c != '{' && c != '}') {
        out.append(c);
      } else if (i + 1 < template.length() && template.charAt(i + 1) == c) {
        out.append(template.charAt(++i));
      } else if (c == '}') {
        throw PyError.value("Single '}' encountered in format string");
      } else {
        i = appendField(out, template, i + 1, nesting);
        ValueLimits.checkText(out.length());
      }
    }
    return out.toString();
  }

  /** Appends the field whose name begins at {@code start}, and gives its closing brace's index. */
  private int appendField(StringBuilder out, String template, int start, int nesting) {
    int end = start;
    for (boolean inBrackets = false; inBrackets || "!:}".indexOf(at(template, end)) < 0; end++) {
      char c = at(template, end);
      if (c == '{' && !inBrackets) {
        throw PyError.value("unexpected '{' in field name");
      }
      inBrackets = c == '[' || (inBrackets && c != ']');
    }
    Object value = resolve(template.substring(start, end));
    if (at(template, end) == '!') {
      value = convert(value, at(template, end + 1));
      end += 2;
    }
    String spec = "";
    if (at(template, end) == ':') {
      int specStart = end + 1;
      for (int depth = 1; depth > 0; ) {
        char c = at(template, ++end);
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
      }
      spec = template.substring(specStart, end);
    } else if (at(template, end) != '}') {
      throw PyError.value("expected ':' after conversion specifier");
    }
    out.append(layOut(value, expand(spec, nesting + 1)));
    return end;
  }

  private String layOut(Object value, String spec) {
    if (escapes && value instanceof Markup && !spec.isEmpty()) {
      throw PyError.value("Markup takes no format specification within Markup");
    }
    String text = spec.isEmpty() ? Py.str(value) : FormatSpec.format(value, spec);
    return escapes && !(value instanceof Markup) ? Markup.escape(text).text() : text;
  }

  private static char at(String template, int index) {
    if (index >= template.length()) {
      throw PyError.value("expected '}' before end of string");
    }
    return template.charAt(index);
  }

  private static String convert(Object value, char conversion) {
    return switch (conversion) {
      case 's' -> Py.str(value);
      case 'r' -> Py.repr(value);
      case 'a' -> Repr.ascii(value);
      default -> throw PyError.value("Unknown conversion specifier " + conversion);
    };
  }

  /** The value of a field name such as {@code 0.columns[id]}. */
  private Object resolve(String field) {
    numberedByHand |= key(field) instanceof Long;
    if (numberedByHand && (field.isEmpty() || nextAutomatic > 0)) {
      throw PyError.value("cannot mix automatic field numbering with manual field specification");
    } else if (field.isEmpty()) {
      return argument((long) nextAutomatic++);
    }
    int end = endOfName(field, 0);
    Object value = argument(key(field.substring(0, end)));
    while (end < field.length()) {
      int start = end + 1;
      char opener = field.charAt(end);
      end = opener == '.' ? endOfName(field, start) : field.indexOf(']', start);
      if (end <= start || (opener != '.' && opener != '[')) {
        throw PyError.value("malformed field name " + Py.repr(field) + " in format string");
      }
      String name = field.substring(start, end);
      Sandbox sandbox = Sandbox.standard(0);
      value = opener == '.' ? sandbox.attribute(value, name) : sandbox.item(value, key(name));
      end += opener == '.' ? 0 : 1;
    }
    return value;
  }

  private Object argument(Object key) {
    Object value = Sandbox.findItem(key instanceof String ? named : positional, key);
    if (value == null) {
      throw PyError.lookup("the format string needs an argument " + Py.repr(key));
    }
    return value;
  }

  private static int endOfName(String field, int start) {
    int end = start;
    while (end < field.length() && field.charAt(end) != '.' && field.charAt(end) != '[') {
      end++;
    }
    return end;
  }

  private static Object key(String name) {
    return Text.isDigits(name)
        ? Objects.requireNonNullElse(Numbers.parseInteger(name, 10), name)
        : name;
  }
}
