package dev.macroc.compile.context;

import com.google.common.collect.Maps;
import dev.macroc.compile.macro.Namespace;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What stands in for some macros in one render, by whichever name they are reached. */
final class Mocks {
  private final Namespace namespace;
  private final Map<Object, Object> standIns = new HashMap<>();

  Mocks(Namespace namespace) {
    this.namespace = namespace;
  }

  void add(Object macro, Object standIn) {
    standIns.put(macro, standIn);
  }

  /** The macro of a bare name. */
  @Nullable Object macro(String name) {
    Object macro = namespace.macro(name);
    return macro == null ? null : over(macro);
  }

  /** The macros of a package. */
  @Nullable Map<String, Object> packageNamed(String name) {
    Map<String, Object> macros = namespace.packageNamed(name);
    return macros == null || standIns.isEmpty() ? macros : Maps.transformValues(macros, this::over);
  }

  /** A mock of {@code x} stands for all its variants, and one of {@code default__x} for that. */
  Object dispatch(String name, @Nullable String owner) {
    Object standIn =
        standIns.isEmpty()
            ? null
            : standIns.get(namespace.find(owner == null ? name : owner + "." + name));
    return standIn == null ? over(namespace.dispatch(name, owner)) : standIn;
  }

  private Object over(Object macro) {
    return standIns.getOrDefault(macro, macro);
  }
}
