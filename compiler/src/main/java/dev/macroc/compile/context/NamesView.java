package dev.macroc.compile.context;

import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A set of names as a dict, such as {@code context}. Only the names that are read get worked out.
 */
final class NamesView extends AbstractMap<Object, Object> {
  private final Function<String, @Nullable Object> lookUp;
  private final Supplier<Iterable<String>> names;
  private final Map<String, Object> assigned;

  NamesView(
      Function<String, @Nullable Object> lookUp,
      Supplier<Iterable<String>> names,
      Map<String, Object> assigned) {
    this.lookUp = lookUp;
    this.names = names;
    this.assigned = assigned;
  }

  @Override
  public @Nullable Object get(Object key) {
    return key instanceof String name && !assigned.containsKey(name)
        ? lookUp.apply(name)
        : assigned.get(key);
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public boolean isEmpty() {
    return false;
  }

  @Override
  public @Nullable Object put(Object key, Object value) {
    return assigned.put(Py.str(key), value);
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    Dict all = new Dict();
    for (String name : names.get()) {
      Object value = get(name);
      if (value != null) {
        all.put(name, value);
      }
    }
    return all.entrySet();
  }
}
