package dev.macroc.compile.declare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.macroc.compile.node.GenericTest;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Text;
import dev.macroc.project.Digests;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The names that dbt makes up for a generic test. They come from its arguments as written. */
final class TestNames {
  private static final int TOO_LONG = 64;
  private static final int KEPT_PREFIX = 30;

  /** A test's name, and the one for its file and table, which is shorter if the first is long. */
  record Names(String full, String shortened) {}

  private TestNames() {}

  /** The names for a test such as {@code not_null} on a subject such as {@code orders}. */
  static Names of(String test, String subject, Dict arguments) {
    List<String> parts = new ArrayList<>();
    for (Map.Entry<String, Object> argument : sorted(arguments).entrySet()) {
      Object value = argument.getValue();
      Collection<?> values =
          value instanceof Map<?, ?> map
              ? map.values()
              : value instanceof List<?> list ? list : List.of(value);
      values.forEach(part -> parts.add(wordOf(Py.str(part))));
    }
    String prefix = test + "_" + subject;
    String full = prefix + "_" + String.join("__", parts);
    if (Text.length(full) < TOO_LONG) {
      return new Names(full, full);
    }
    String kept =
        prefix.substring(0, Text.offset(prefix, Math.min(KEPT_PREFIX, Text.length(prefix))));
    return new Names(full, kept + "_" + Digests.md5(full.getBytes(UTF_8)));
  }

  /** The hash that ends a test's unique id, and tells tests of one name apart. */
  static String hash(String name, GenericTest test) {
    Dict metadata =
        Dict.of(
            "kwargs",
            test.recordedArguments(),
            "name",
            test.name(),
            "namespace",
            Py.orNone(test.namespace()));
    return Digests.md5((name + Py.repr(asText(metadata))).getBytes(UTF_8)).substring(22);
  }

  private static Object asText(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> sorted = sorted(map);
      sorted.replaceAll((key, item) -> asText(item));
      return sorted;
    }
    return value instanceof List<?> list
        ? list.stream().map(TestNames::asText).toList()
        : Py.str(value);
  }

  private static Map<String, Object> sorted(Map<?, ?> map) {
    Map<String, Object> sorted = new TreeMap<>();
    map.forEach((key, value) -> sorted.put(Py.str(key), value));
    return sorted;
  }

  /**
   * Each run of other characters than ASCII letters, digits and underscores becomes an underscore.
   */
  private static String wordOf(String text) {
    StringBuilder word = new StringBuilder();
    boolean inRun = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean kept = c < 128 && (c == '_' || Character.isLetterOrDigit(c));
      if (kept || !inRun) {
        word.append(kept ? c : '_');
      }
      inRun = !kept;
    }
    return word.toString();
  }
}
