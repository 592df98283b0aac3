package dev.macroc.jinja.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Python's {@code repr}. */
final class Repr {
  private final StringBuilder out = new StringBuilder();
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  private Repr() {}

  static String of(Object value) {
    if (!isContainer(value)) {
      return scalar(value);
    }
    Repr repr = new Repr();
    repr.append(value);
    return repr.out.toString();
  }

  private static boolean isContainer(Object value) {
    return value instanceof PyObject
        ? (value instanceof Tuple tuple && !tuple.printsNames())
            || value instanceof Namespace
            || value instanceof DictView
        : value instanceof List || value instanceof Map;
  }

  private static String scalar(Object value) {
    if (value instanceof Long) {
      return value.toString();
    } else if (value instanceof String text) {
      return quoted(text);
    } else if (value instanceof Boolean bool) {
      return bool ? "True" : "False";
    } else if (value instanceof Double real) {
      return FloatText.repr(real);
    } else if (value instanceof BigInteger integer) {
      return Numbers.digits(integer);
    } else if (value instanceof BigDecimal decimal) {
      return "Decimal('" + decimal + "')";
    }
    return ((PyObject) value).repr();
  }

  private void append(Object value) {
    ValueLimits.checkText(out.length());
    if (!isContainer(value)) {
      out.append(scalar(value));
    } else if (open.add(value)) {
      ValueLimits.checkDepth(open.size());
      appendContainer(value);
      open.remove(value);
    } else {
      out.append(value instanceof List ? "[...]" : value instanceof Tuple ? "(...)" : "{...}");
    }
  }

  private void appendContainer(Object value) {
    if (value instanceof List<?> list) {
      appendAll("[", list, "]");
    } else if (value instanceof Tuple tuple) {
      appendAll("(", tuple.items(), tuple.length() == 1 ? ",)" : ")");
    } else if (value instanceof DictView view) {
      appendAll(view.typeName() + "([", view.elements(), "])");
    } else if (value instanceof Namespace namespace) {
      appendAll("<Namespace ", List.of(namespace.attributes()), ">");
    } else {
      String separator = "";
      out.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        out.append(separator);
        append(entry.getKey());
        out.append(": ");
        append(entry.getValue());
        separator = ", ";
      }
      out.append('}');
    }
  }

  private void appendAll(String before, Iterable<?> elements, String after) {
    String separator = "";
    out.append(before);
    for (Object element : elements) {
      out.append(separator);
      append(element);
      separator = ", ";
    }
    out.append(after);
  }

  private static String quoted(String text) {
    char quote = text.indexOf('\'') >= 0 && text.indexOf('"') < 0 ? '"' : '\'';
    int plain = 0;
    while (plain < text.length() && isPlain(text.charAt(plain), quote)) {
      plain++;
    }
    StringBuilder out =
        new StringBuilder(text.length() + 2).append(quote).append(text.substring(0, plain));
    for (int i = plain; i < text.length(); ) {
      int c = text.codePointAt(i);
      i += Character.charCount(c);
      if (c == quote || c == '\\') {
        ValueLimits.checkText(out.append('\\').append((char) c).length());
      } else if (Text.isPrintable(c)) {
        out.appendCodePoint(c);
      } else {
        ValueLimits.checkText(out.append(escape(c)).length());
      }
    }
    return out.append(quote).toString();
  }

  private static boolean isPlain(char c, char quote) {
    return c >= ' ' && c <= '~' && c != quote && c != '\\';
  }

  /** Python's {@code ascii}. */
  static String ascii(Object value) {
    StringBuilder out = new StringBuilder();
    for (int c : of(value).codePoints().toArray()) {
      ValueLimits.checkText(out.append(c < 0x80 ? Character.toString(c) : escape(c)).length());
    }
    return out.toString();
  }

  static String escape(int c) {
    HexFormat hex = HexFormat.of();
    return switch (c) {
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          c < 0x100
              ? "\\x" + hex.toHexDigits((byte) c)
              : c < 0x10000 ? "\\u" + hex.toHexDigits((char) c) : "\\U" + hex.toHexDigits(c);
    };
  }
}
