package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import java.util.List;
import java.util.Map;

/** Reads a dict, or anything else with a {@code get}, that a macro hands to the adapter. */
record ConfigReader(Object source) {
  static Fault invalid(String message) {
    return new Fault("invalid-config", message);
  }

  /** The value, or None. */
  Object get(String name) {
    if (source instanceof Map<?, ?> map) {
      return Py.orNone(map.get(name));
    }
    Object getter = source instanceof PyObject object ? object.attribute("get") : null;
    return getter == null ? NONE : Py.call(getter, Arguments.of(name));
  }

  boolean has(String name) {
    return get(name) != NONE;
  }

  boolean isTrue(String name) {
    return Py.isTrue(get(name));
  }

  /** The value as text, which is empty for None. */
  String text(String name) {
    return has(name) ? Py.str(get(name)) : "";
  }

  List<Object> list(String name) {
    return has(name) ? Py.toList(get(name)) : List.of();
  }

  /** A setting that is one text or several. */
  List<String> texts(String name) {
    String single = Py.asString(get(name));
    return single != null ? List.of(single) : list(name).stream().map(Py::str).toList();
  }

  ConfigReader within(String name) {
    return new ConfigReader(get(name));
  }

  /** Fails if a key is not one of {@code known}. */
  void allowOnly(String what, List<String> known) {
    for (Object key : Py.iterate(source)) {
      if (!known.contains(Py.str(key))) {
        throw invalid(
            "%s has no setting %s: it takes %s"
                .formatted(what, Py.repr(key), String.join(", ", known)));
      }
    }
  }
}
