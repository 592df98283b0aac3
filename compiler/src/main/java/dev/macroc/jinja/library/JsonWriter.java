package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON to the character as Python's {@code json.dumps} does. */
final class JsonWriter {
  private final StringBuilder out = new StringBuilder();
  private final boolean sortKeys;
  private final @Nullable String indent;

  private JsonWriter(boolean sortKeys, @Nullable String indent) {
    this.sortKeys = sortKeys;
    this.indent = indent;
  }

  static String write(Object value, boolean sortKeys, @Nullable String indent) {
    JsonWriter writer = new JsonWriter(sortKeys, indent);
    writer.append(value, 0);
    return writer.out.toString();
  }

  private void append(Object value, int depth) {
    ValueLimits.checkDepth(depth);
    String text = Py.asString(value);
    if (text != null) {
      appendString(text);
    } else if (value instanceof Map) {
      appendMembers(value, sortKeys ? Py.sorted(value, key -> key, false) : value, "{}", depth);
    } else if (value instanceof List || value instanceof Tuple) {
      appendMembers(value, value, "[]", depth);
    } else {
      out.append(scalar(value));
    }
  }

  private void appendMembers(Object container, Object members, String brackets, int depth) {
    out.append(brackets.charAt(0));
    String separator = "";
    for (Object member : Py.iterate(members)) {
      ValueLimits.checkText(out.append(separator).length());
      breakLine(depth + 1);
      if (container instanceof Map<?, ?> map) {
        appendString(Py.asString(member) == null ? scalar(member) : Py.str(member));
        out.append(": ");
        append(Py.orNone(map.get(member)), depth + 1);
      } else {
        append(member, depth + 1);
      }
      separator = indent == null ? ", " : ",";
    }
    if (!separator.isEmpty()) {
      breakLine(depth);
    }
    out.append(brackets.charAt(1));
  }

  private void breakLine(int depth) {
    if (indent != null) {
      ValueLimits.checkText(out.append('\n').append(Text.repeat(indent, depth)).length());
    }
  }

  private static String scalar(Object value) {
    if (value == NONE) {
      return "null";
    } else if (value instanceof Boolean
        || (value instanceof Double real && !Double.isFinite(real))) {
      return value.toString();
    } else if (value instanceof Double || Numbers.isInteger(value)) {
      return Py.repr(value);
    }
    throw PyError.type("Object of type " + Py.typeName(value) + " is not JSON serializable");
  }

  private void appendString(String text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
        out.append(c);
      } else {
        ValueLimits.checkText(out.append(escape(c)).length());
      }
    }
    out.append('"');
  }

  static String escape(char c) {
    int brief = "\"\\\n\r\t\b\f".indexOf(c);
    return brief < 0 ? "\\u" + HexFormat.of().toHexDigits(c) : "\\" + "\"\\nrtbf".charAt(brief);
  }
}
