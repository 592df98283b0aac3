package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The methods of {@code list}. */
final class ListMethods {
  static final Methods<List<?>> METHODS =
      Methods.of(
          ListMethods::call,
          "append(object, /)",
          "clear()",
          "copy()",
          "count(value, /)",
          "extend(iterable, /)",
          "index(value, start=0, stop=, /)",
          "insert(index, object, /)",
          "pop(index=-1, /)",
          "remove(value, /)",
          "reverse()",
          "sort(*, key=None, reverse=False)");

  private ListMethods() {}

  @SuppressWarnings("unchecked") // A template's list holds any value.
  private static Object call(List<?> list, Args args) {
    try {
      return switch (args.function()) {
        case "copy" -> new ArrayList<>(list);
        case "count", "index" -> search(list, args);
        case "pop" -> pop(list, args.integer("index"));
        default -> {
          change((List<Object>) list, args);
          yield NONE;
        }
      };
    } catch (UnsupportedOperationException e) {
      throw PyError.type("this list is read-only; change a copy of it");
    }
  }

  private static void change(List<Object> list, Args args) {
    switch (args.function()) {
      case "append" -> list.add(args.get("object"));
      case "clear" -> list.clear();
      case "extend" -> list.addAll(args.list("iterable"));
      case "insert" -> list.add(clamp(args.integer("index"), list), args.get("object"));
      case "remove" -> list.remove(position(list, args.get("value")));
      case "reverse" -> Collections.reverse(list);
      case "sort" -> {
        List<Object> sorted =
            Py.sorted(
                list,
                element ->
                    args.has("key") ? Py.call(args.get("key"), Arguments.of(element)) : element,
                args.integer("reverse") != 0);
        list.clear();
        list.addAll(sorted);
      }
      default -> throw Methods.undeclared(args);
    }
    ValueLimits.checkElements(list.size());
  }

  /** {@code count} and {@code index}, which tuples and ranges share. */
  static Object search(List<?> list, Args args) {
    Object value = args.get("value");
    if (args.function().equals("count")) {
      return list.stream().filter(element -> Py.sameOrEqual(element, value)).count();
    }
    int start = clamp(args.integer("start"), list);
    int stop = args.find("stop") == null ? list.size() : clamp(args.integer("stop"), list);
    return (long) start + position(list.subList(start, Math.max(start, stop)), value);
  }

  private static int position(List<?> list, Object value) {
    int index = Py.indexOf(list, value);
    if (index < 0) {
      throw PyError.value(Py.repr(value) + " is not in list");
    }
    return index;
  }

  private static int clamp(int index, List<?> list) {
    return index < 0 ? Math.max(0, index + list.size()) : Math.min(index, list.size());
  }

  private static Object pop(List<?> list, int index) {
    if (index >= list.size() || index < -list.size()) {
      throw PyError.lookup(list.isEmpty() ? "pop from empty list" : "pop index out of range");
    }
    return list.remove(clamp(index, list));
  }
}
