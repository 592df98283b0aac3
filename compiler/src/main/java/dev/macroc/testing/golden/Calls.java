package dev.macroc.testing.golden;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The macro calls of one render. They tell what a source map cannot: who returned a value. */
public final class Calls {
  private record Call(Macro macro, @Nullable Span site, Object result) {}

  private final List<Call> calls = new ArrayList<>();
  private final Set<Macro> macros = new LinkedHashSet<>();

  public void add(Macro macro, @Nullable Span site, Object result) {
    macros.add(macro);
    if (!macro.isBuiltIn()) {
      calls.add(new Call(macro, site, result));
    }
  }

  /** The macro in whose definition a place lies. */
  Optional<Macro> holding(Span place) {
    return macros.stream().filter(macro -> contains(macro.block().whole(), place)).findFirst();
  }

  /**
   * Each text that one of the project's macros returned, alone or in a collection, {@link
   * #squeezed}. It goes with the innermost macro to return it, and outer macros come first.
   */
  List<Map.Entry<String, Macro>> returned() {
    Map<String, Macro> returned = new LinkedHashMap<>();
    for (Call call : calls) {
      Iterable<?> values =
          call.result() instanceof Map<?, ?> dict
              ? dict.values()
              : call.result() instanceof List<?> list ? list : List.of(call.result());
      for (Object value : values) {
        if (value instanceof String || value instanceof Number) {
          returned.putIfAbsent(squeezed(Py.str(value)), call.macro());
        }
      }
    }
    returned.remove("");
    return Lists.reverse(List.copyOf(returned.entrySet()));
  }

  /** A text without what filters commonly change: its white space and its letter case. */
  static String squeezed(String text) {
    return Ascii.toLowerCase(CharMatcher.forPredicate(Character::isWhitespace).removeFrom(text));
  }

  /** One of the project's macros that was called within a place and gave no text. */
  Optional<Macro> silentIn(Span place) {
    return calls.stream()
        .filter(call -> call.result() instanceof String text && text.isBlank())
        .filter(call -> call.site() != null && contains(place, call.site()))
        .map(Call::macro)
        .findFirst();
  }

  private static boolean contains(Span outer, Span inner) {
    return outer.file() == inner.file()
        && outer.start() <= inner.start()
        && inner.end() <= outer.end();
  }
}
