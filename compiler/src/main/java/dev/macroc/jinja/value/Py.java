package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Python's built-in operations on any value. */
public final class Py {
  private Py() {}

  public static String str(Object value) {
    if (value instanceof String text) {
      return text;
    }
    return value instanceof PyObject object
        ? object.str()
        : value instanceof BigDecimal decimal ? decimal.toString() : repr(value);
  }

  public static String repr(Object value) {
    return Repr.of(value);
  }

  /** The text of a {@code str}, plain or {@link Markup}, or null for any other value. */
  public static @Nullable String asString(Object value) {
    if (value instanceof String text) {
      return text;
    }
    return value instanceof Markup markup ? markup.text() : null;
  }

  /** {@code left ~ right}. */
  public static String concat(String left, String right) {
    ValueLimits.checkText((long) left.length() + right.length());
    return left.concat(right);
  }

  public static Object orNone(@Nullable Object value) {
    return value == null ? NONE : value;
  }

  public static boolean isTrue(Object value) {
    if (value instanceof Boolean bool) {
      return bool;
    } else if (value instanceof String text) {
      return !text.isEmpty();
    } else if (value instanceof PyObject object) {
      return object.isTrue();
    } else if (value instanceof List<?> list) {
      return !list.isEmpty();
    } else if (value instanceof Map<?, ?> map) {
      return !map.isEmpty();
    }
    return value instanceof BigDecimal decimal
        ? decimal.signum() != 0
        : ((Number) value).doubleValue() != 0;
  }

  public static boolean equal(Object left, Object right) {
    return (left instanceof String && right instanceof String)
        ? left.equals(right)
        : new Comparison().equal(left, right);
  }

  /** Equality as Python's containers judge it, by which even a NaN is itself. */
  public static boolean sameOrEqual(Object left, Object right) {
    return left == right || equal(left, right);
  }

  /** How two values stand; {@code symbol} names the operator if they cannot be ordered. */
  public static Order order(Object left, String symbol, Object right) {
    return new Comparison().order(left, symbol, right);
  }

  /** Python's ordering as a comparator. */
  public static int compare(Object left, Object right) {
    Order order = order(left, "<", right);
    return order.isLess() ? -1 : order.isGreater() ? 1 : 0;
  }

  /** A stable sort by key, as {@code sorted} does it. */
  public static List<Object> sorted(Object iterable, UnaryOperator<Object> key, boolean reverse) {
    List<Object[]> keyed = new ArrayList<>();
    for (Object element : toList(iterable)) {
      keyed.add(new Object[] {key.apply(element), element});
    }
    sort(keyed, (a, b) -> reverse ? compare(b[0], a[0]) : compare(a[0], b[0]));
    List<Object> sorted = new ArrayList<>(keyed.size());
    for (Object[] pair : keyed) {
      sorted.add(pair[1]);
    }
    return sorted;
  }

  /** Sorts in place by an order that may, as with NaN, contradict itself. */
  public static <T> void sort(List<T> list, Comparator<T> order) {
    try {
      list.sort(order);
    } catch (IllegalArgumentException inconsistent) {
      throw PyError.value("these values have no consistent order");
    }
  }

  public static String typeName(Object value) {
    if (value instanceof PyObject object) {
      return object.typeName();
    } else if (value instanceof String) {
      return "str";
    } else if (value instanceof Boolean) {
      return "bool";
    } else if (value instanceof Long || value instanceof BigInteger) {
      return "int";
    } else if (value instanceof Double) {
      return "float";
    } else if (value instanceof BigDecimal) {
      return "Decimal";
    } else if (value instanceof List) {
      return "list";
    } else if (value instanceof Map) {
      return "dict";
    }
    throw new IllegalArgumentException("Not a template value: " + value.getClass());
  }

  public static boolean isIterable(Object value) {
    return value instanceof PyObject object
        ? object.elements() != null
        : value instanceof String || value instanceof List || value instanceof Map;
  }

  /** Whether the value has a length and items, as a dict does too. */
  public static boolean isSequence(Object value) {
    return value instanceof PyObject object ? object.isSequence() : isIterable(value);
  }

  public static boolean isMapping(Object value) {
    return value instanceof Map || (value instanceof PyObject object && object.isMapping());
  }

  /** What a loop over the value yields. As in Python, a list may change while it is walked. */
  public static Iterable<?> iterate(Object value) {
    Iterable<?> elements = null;
    if (value instanceof PyObject object) {
      elements = object.elements();
    } else if (value instanceof List<?> list) {
      elements = new ListWalk(list);
    } else if (value instanceof Map<?, ?> map) {
      elements = new DictView(map, DictView.Part.KEYS).elements();
    } else if (value instanceof String text) {
      elements = Text.characters(text);
    }
    if (elements == null) {
      throw PyError.type("'" + typeName(value) + "' object is not iterable");
    }
    return elements;
  }

  /** {@code list(value)}: always a new list, which the caller may change. */
  public static List<Object> toList(Object value) {
    if (value instanceof List<?> list) {
      return new ArrayList<>(list);
    }
    List<Object> elements = new ArrayList<>();
    for (Object element : iterate(value)) {
      ValueLimits.checkElements(elements.size() + 1L);
      elements.add(element);
    }
    return elements;
  }

  /** The elements of {@code a, b = value}. */
  public static List<Object> unpack(Object value, int count) {
    if (!isIterable(value)) {
      throw PyError.type("cannot unpack non-iterable " + typeName(value) + " object");
    }
    List<Object> elements = new ArrayList<>(count);
    for (Object element : iterate(value)) {
      if (elements.size() == count) {
        throw PyError.value("too many values to unpack (expected " + count + ")");
      }
      elements.add(element);
    }
    if (elements.size() < count) {
      throw PyError.value(
          "not enough values to unpack (expected " + count + ", got " + elements.size() + ")");
    }
    return elements;
  }

  public static int length(Object value) {
    int length = lengthIfAny(value);
    if (length < 0) {
      throw PyError.type("object of type '" + typeName(value) + "' has no len()");
    }
    return length;
  }

  /** {@code len(value)}, or -1 if it has none. */
  public static int lengthIfAny(Object value) {
    if (value instanceof String text) {
      return Text.length(text);
    } else if (value instanceof PyObject object) {
      return object.length();
    } else if (value instanceof List<?> list) {
      return list.size();
    }
    return value instanceof Map<?, ?> map ? map.size() : -1;
  }

  /** {@code element in container}. */
  public static boolean contains(Object container, Object element) {
    if (container instanceof String text) {
      String part = asString(element);
      if (part == null) {
        throw PyError.type(
            "'in <string>' requires string as left operand, not " + typeName(element));
      }
      return text.contains(part);
    } else if (container instanceof PyObject object) {
      return object.contains(element);
    } else if (container instanceof List<?> list) {
      return indexOf(list, element) >= 0;
    } else if (container instanceof Map<?, ?> map) {
      return map.containsKey(Keys.checked(element));
    }
    throw PyError.type("argument of type '" + typeName(container) + "' is not iterable");
  }

  static int indexOf(Iterable<?> elements, Object wanted) {
    int index = 0;
    for (Object element : elements) {
      if (sameOrEqual(element, wanted)) {
        return index;
      }
      index++;
    }
    return -1;
  }

  public static Object call(Object function, Arguments arguments) {
    if (function instanceof Callable callable) {
      return callable.call(arguments);
    }
    throw PyError.type("'" + typeName(function) + "' object is not callable");
  }

  private record ListWalk(List<?> list) implements Iterable<Object> {
    @Override
    public Iterator<Object> iterator() {
      return new Iterator<>() {
        private int index;

        @Override
        public boolean hasNext() {
          return index < list.size();
        }

        @Override
        public Object next() {
          return list.get(index++);
        }
      };
    }
  }
}
