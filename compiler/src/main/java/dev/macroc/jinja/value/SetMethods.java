package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

/** The methods of {@code set}. */
final class SetMethods {
  static final Methods<PySet> METHODS =
      Methods.of(
          SetMethods::call,
          "add(element, /)",
          "clear()",
          "copy()",
          "difference(*others)",
          "difference_update(*others)",
          "discard(element, /)",
          "intersection(*others)",
          "intersection_update(*others)",
          "isdisjoint(other, /)",
          "issubset(other, /)",
          "issuperset(other, /)",
          "pop()",
          "remove(element, /)",
          "symmetric_difference(other, /)",
          "symmetric_difference_update(other, /)",
          "union(*others)",
          "update(*others)");

  private SetMethods() {}

  private static Object call(PySet set, Args args) {
    return switch (args.function()) {
      case "copy", "union", "difference", "intersection", "symmetric_difference" ->
          combine(set, args);
      case "isdisjoint" -> set.without(args.get("other")).length() == set.length();
      case "issubset" -> !set.without(args.get("other")).isTrue();
      case "issuperset" -> !PySet.copyOf(args.get("other")).without(set).isTrue();
      case "pop" -> {
        if (!set.isTrue()) {
          throw PyError.lookup("pop from an empty set");
        }
        Object first = set.elements().get(0);
        set.remove(first);
        yield first;
      }
      default -> {
        change(set, args);
        yield NONE;
      }
    };
  }

  private static void change(PySet set, Args args) {
    switch (args.function()) {
      case "add" -> set.add(args.get("element"));
      case "clear" -> set.clear();
      case "discard" -> set.remove(args.get("element"));
      case "remove" -> {
        if (!set.remove(args.get("element"))) {
          throw PyError.key(args.get("element"));
        }
      }
      case "update" -> args.rest().forEach(set::addAll);
      default -> {
        PySet combined = combine(set, args);
        set.clear();
        set.addAll(combined);
      }
    }
  }

  private static PySet combine(PySet set, Args args) {
    PySet result = PySet.copyOf(set);
    if (args.function().startsWith("symmetric_difference")) {
      for (Object member : PySet.copyOf(args.get("other")).elements()) {
        if (!result.remove(member)) {
          result.add(member);
        }
      }
    }
    for (Object other : args.rest()) {
      switch (args.function()) {
        case "union" -> result.addAll(other);
        case "difference", "difference_update" -> result = result.without(other);
        default -> result = result.without(result.without(other));
      }
    }
    return result;
  }
}
