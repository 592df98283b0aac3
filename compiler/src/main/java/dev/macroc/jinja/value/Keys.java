package dev.macroc.jinja.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Python's rules for the keys of dicts and the members of sets. */
final class Keys {
  private Keys() {}

  /** The key to look up in any map. It fails for a value that Python cannot hash. */
  static Object checked(Object key) {
    Object canonical = canonical(key);
    return key instanceof Markup ? canonical : key;
  }

  /** One Java value for all the keys that Python holds equal, such as 1, 1.0 and True. */
  static Object canonical(Object key) {
    if (key instanceof String || key instanceof Long) {
      return key;
    } else if (key instanceof Markup markup) {
      return markup.text();
    } else if (Numbers.isNumber(key)) {
      return canonicalNumber(key);
    } else if (key instanceof PyObject object && object.isHashable()) {
      return key;
    }
    throw PyError.type("unhashable type: '" + Py.typeName(key) + "'");
  }

  static boolean isHashable(Object key) {
    return key instanceof PyObject object
        ? object.isHashable()
        : !(key instanceof List || key instanceof Map);
  }

  private static Object canonicalNumber(Object number) {
    if (number instanceof Double real && !Double.isFinite(real)) {
      return real;
    }
    BigDecimal exact = Numbers.toDecimal(number).stripTrailingZeros();
    return exact.scale() <= 0 ? Numbers.integer(exact.toBigInteger()) : exact;
  }
}
