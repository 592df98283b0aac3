package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A filter's {@code attribute} argument, such as {@code 'config.tags.0'}. None is the value. */
record AttributePath(List<Object> keys, Sandbox sandbox) {
  static AttributePath of(Object attribute, Sandbox sandbox) {
    String dotted = Py.asString(attribute);
    if (dotted == null) {
      return new AttributePath(attribute == NONE ? List.of() : List.of(attribute), sandbox);
    }
    List<Object> keys = new ArrayList<>();
    for (String part : dotted.split("\\.", -1)) {
      Object index = Text.isDigits(part) ? Numbers.parseInteger(part, 10) : null;
      keys.add(index == null ? part : index);
    }
    return new AttributePath(keys, sandbox);
  }

  Object read(Object value) {
    return read(value, NONE);
  }

  /** A fallback other than None replaces whatever is undefined along the way. */
  Object read(Object value, Object fallback) {
    Object reached = value;
    for (Object key : keys) {
      reached = sandbox.item(reached, key);
      if (reached instanceof Undefined && fallback != NONE) {
        reached = fallback;
      }
    }
    return reached;
  }

  /** A key to compare by: text is lowered unless the filter's arguments make case matter. */
  static Object comparable(Object key, Args args) {
    String text = Py.asString(key);
    return text == null || args.isTrue("case_sensitive") ? key : text.toLowerCase(Locale.ROOT);
  }
}
