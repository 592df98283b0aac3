package dev.macroc.jinja.value;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Python's {@code dict}: in insertion order, and 1, 1.0 and True are one key. */
public final class Dict extends AbstractMap<Object, Object> {
  private final Map<Object, Object> byCanonicalKey = new LinkedHashMap<>();

  /** The keys as first written, for the rare ones that differ from their canonical form. */
  private @Nullable Map<Object, Object> spellings;

  public Dict() {}

  public Dict(Map<?, ?> entries) {
    putAll(entries);
  }

  /** A dict of alternating keys and values. */
  public static Dict of(Object... keysAndValues) {
    Dict dict = new Dict();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      dict.put(keysAndValues[i], keysAndValues[i + 1]);
    }
    return dict;
  }

  /** {@code dict(source)}, from a mapping or from pairs. */
  public static Dict copyOf(Object source) {
    if (source instanceof Map<?, ?> map) {
      return new Dict(map);
    }
    Undefined.refuse(source, "keys");
    Dict dict = new Dict();
    for (Object element : Py.iterate(source)) {
      if (source instanceof PyObject object && object.isMapping()) {
        dict.put(element, Py.orNone(object.item(element)));
      } else {
        List<Object> pair = Py.unpack(element, 2);
        dict.put(pair.get(0), pair.get(1));
      }
    }
    return dict;
  }

  @Override
  public @Nullable Object get(Object key) {
    return byCanonicalKey.get(Keys.canonical(key));
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public @Nullable Object put(Object key, Object value) {
    Object canonical = Keys.canonical(key);
    Object previous = byCanonicalKey.put(canonical, value);
    if (previous == null) {
      ValueLimits.checkElements(size());
      if (canonical != key) {
        spellings = spellings == null ? new HashMap<>() : spellings;
        spellings.put(canonical, key);
      } else if (spellings != null) {
        spellings.remove(canonical);
      }
    }
    return previous;
  }

  @Override
  public @Nullable Object remove(Object key) {
    return byCanonicalKey.remove(Keys.canonical(key));
  }

  @Override
  public void clear() {
    byCanonicalKey.clear();
    spellings = null;
  }

  @Override
  public int size() {
    return byCanonicalKey.size();
  }

  /** For reading only: change the dict through its own methods. */
  @Override
  public Set<Entry<Object, Object>> entrySet() {
    Map<Object, Object> written = spellings;
    if (written == null) {
      return byCanonicalKey.entrySet();
    }
    Map<Object, Object> asWritten = new LinkedHashMap<>();
    byCanonicalKey.forEach((key, value) -> asWritten.put(written.getOrDefault(key, key), value));
    return Collections.unmodifiableMap(asWritten).entrySet();
  }

  @Override
  public void forEach(BiConsumer<? super Object, ? super Object> action) {
    if (spellings == null) {
      byCanonicalKey.forEach(action);
    } else {
      super.forEach(action);
    }
  }

  @Override
  public void replaceAll(BiFunction<? super Object, ? super Object, ?> function) {
    for (Entry<Object, Object> entry : entrySet()) {
      put(entry.getKey(), function.apply(entry.getKey(), entry.getValue()));
    }
  }
}
