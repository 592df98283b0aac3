package dev.macroc.testing;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.value.None;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.Undefined;
import dev.macroc.project.yaml.Yaml;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Compares a returned value with YAML. What YAML cannot spell is taken as what it can: a tuple as a
 * list, and a relation as its text. Unlike in Python, true is not 1.
 */
final class ExpectedValue {
  private ExpectedValue() {}

  static Optional<Diagnostic> compare(Yaml expected, Object actual) {
    return matches(expected.value(), actual)
        ? Optional.empty()
        : Optional.of(
            Diagnostic.error("unexpected-value", "the value is not as expected")
                .at(expected.keySpan())
                .note("expected " + Py.repr(expected.value()))
                .note("but found " + Py.repr(actual)));
  }

  private static boolean matches(Object expected, Object actual) {
    if (actual instanceof Undefined) {
      return false;
    }
    if (expected instanceof List<?> items) {
      return isListLike(actual) && matchInOrder(items, Py.toList(actual));
    }
    if (expected instanceof Map<?, ?> wanted) {
      return actual instanceof Map<?, ?> found
          && wanted.keySet().equals(found.keySet())
          && wanted.entrySet().stream()
              .allMatch(entry -> matches(entry.getValue(), Py.orNone(found.get(entry.getKey()))));
    }
    if (expected instanceof Double number && actual instanceof BigDecimal decimal) {
      return number == decimal.doubleValue();
    }
    if (expected instanceof String text && actual instanceof PyObject object) {
      return !(object instanceof Tuple) && object != None.NONE && text.equals(Py.str(object));
    }
    return expected instanceof Boolean == actual instanceof Boolean && Py.equal(expected, actual);
  }

  private static boolean isListLike(Object value) {
    return Py.isIterable(value) && Py.asString(value) == null && !Py.isMapping(value);
  }

  private static boolean matchInOrder(List<?> expected, List<Object> actual) {
    return expected.size() == actual.size()
        && IntStream.range(0, actual.size()).allMatch(i -> matches(expected.get(i), actual.get(i)));
  }
}
