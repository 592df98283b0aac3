package dev.macroc.testing.golden;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import java.util.ArrayList;
import java.util.HashMap;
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
    if (!isBuiltIn(macro)) {
      calls.add(new Call(macro, site, result));
    }
  }

  /** The macro in whose definition a place lies. */
  Optional<Macro> holding(Span place) {
    return macros.stream().filter(macro -> contains(macro.block().whole(), place)).findFirst();
  }

  /** The innermost of the project's macros to have returned each text, alone or in a collection. */
  Map<String, Macro> returned() {
    Map<String, Macro> returned = new HashMap<>();
    for (Call call : calls) {
      Iterable<?> values =
          call.result() instanceof Map<?, ?> dict
              ? dict.values()
              : call.result() instanceof List<?> list ? list : List.of(call.result());
      for (Object value : values) {
        if (value instanceof String || value instanceof Number) {
          returned.putIfAbsent(Py.str(value).strip(), call.macro());
        }
      }
    }
    return returned;
  }

  /** One of the project's macros that was called within a place and gave no text. */
  Optional<Macro> silentIn(Span place) {
    return calls.stream()
        .filter(call -> call.result() instanceof String text && text.isBlank())
        .filter(call -> call.site() != null && contains(place, call.site()))
        .map(Call::macro)
        .findFirst();
  }

  static boolean isBuiltIn(Macro macro) {
    return macro.block().whole().file().isBuiltIn();
  }

  private static boolean contains(Span outer, Span inner) {
    return outer.file() == inner.file()
        && outer.start() <= inner.start()
        && inner.end() <= outer.end();
  }
}
