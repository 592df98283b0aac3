package dev.macroc.jinja;

import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Works out the value of a template in YAML. One that prints a single value gives that value, and
 * any other gives its text.
 *
 * <p>{@code as_bool} and its kin only mark a value's text. It is converted if it is the single
 * value printed, and is an ordinary string until then.
 */
final class NativeResult {
  private static final Set<String> MARKERS = Set.of("as_bool", "as_number", "as_native", "as_text");

  private final IdentityHashMap<Object, String> marks = new IdentityHashMap<>(2);
  private Object last = "";
  private int count;

  Object filtered(String filter, Object result) {
    if (!MARKERS.contains(filter)) {
      return result;
    }
    String distinct = String.valueOf(Py.str(result).toCharArray());
    marks.put(distinct, filter);
    return distinct;
  }

  void printed(Object value) {
    last = value;
    count++;
  }

  Object value(String text) {
    if (count != 1) {
      return text;
    }
    String marker = marks.get(last);
    if (marker == null || marker.equals("as_text")) {
      return last;
    }
    Object value = PythonLiteral.parseOr(text);
    if (marker.equals("as_bool") && !(value instanceof Boolean)) {
      throw PyError.value("as_bool cannot convert " + Py.repr(text) + " to True or False");
    }
    if (marker.equals("as_number") && (value instanceof Boolean || !Numbers.isNumber(value))) {
      throw PyError.value("as_number cannot convert " + Py.repr(text) + " to a number");
    }
    return value;
  }
}
