package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.Map;

/** The methods of {@code dict}. */
final class DictMethods {
  static final Methods<Map<?, ?>> METHODS =
      Methods.of(
          DictMethods::call,
          "clear()",
          "copy()",
          "fromkeys(iterable, value=None, /)",
          "get(key, default=None, /)",
          "items()",
          "keys()",
          "pop(key, default=, /)",
          "popitem()",
          "setdefault(key, default=None, /)",
          "update(other=, /, **entries)",
          "values()");

  private DictMethods() {}

  @SuppressWarnings("unchecked") // A template's dict holds any value.
  private static Object call(Map<?, ?> map, Args args) {
    try {
      return switch (args.function()) {
        case "get" -> {
          Object value = map.get(Keys.checked(args.get("key")));
          yield value == null ? args.get("default") : value;
        }
        case "keys" -> new DictView(map, DictView.Part.KEYS);
        case "values" -> new DictView(map, DictView.Part.VALUES);
        case "items" -> new DictView(map, DictView.Part.ITEMS);
        case "copy" -> new Dict(map);
        case "fromkeys" -> {
          Dict dict = new Dict();
          args.list("iterable").forEach(key -> dict.put(key, args.get("value")));
          yield dict;
        }
        default -> change((Map<Object, Object>) map, args);
      };
    } catch (UnsupportedOperationException e) {
      throw PyError.type("this dict is read-only; change a copy of it");
    }
  }

  private static Object change(Map<Object, Object> map, Args args) {
    return switch (args.function()) {
      case "update" -> {
        Object other = args.find("other");
        if (other != null) {
          map.putAll(other instanceof Map<?, ?> entries ? entries : Dict.copyOf(other));
        }
        map.putAll(args.keywords());
        yield NONE;
      }
      case "setdefault" -> {
        Object present = map.putIfAbsent(args.get("key"), args.get("default"));
        yield present == null ? args.get("default") : present;
      }
      case "pop" -> {
        Object removed = map.isEmpty() ? null : map.remove(Keys.checked(args.get("key")));
        if (removed == null && args.find("default") == null) {
          throw PyError.key(args.get("key"));
        }
        yield removed == null ? args.get("default") : removed;
      }
      case "popitem" -> {
        if (map.isEmpty()) {
          throw PyError.lookup("popitem(): dictionary is empty");
        }
        Object key = map.keySet().toArray()[map.size() - 1];
        yield Tuple.of(key, Py.orNone(map.remove(key)));
      }
      case "clear" -> {
        map.clear();
        yield NONE;
      }
      default -> throw Methods.undeclared(args);
    };
  }
}
