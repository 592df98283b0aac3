package dev.macroc.project;

import dev.macroc.jinja.value.Dict;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One render's private view of a dict that all renders share. A template may change any value that
 * it holds, and no other node may see that, or output would depend on the order of threads. Only
 * what is read gets copied, so a look at one node of {@code graph} costs one node.
 */
public final class CopyOnRead extends AbstractMap<Object, Object> {
  private final Map<?, ?> shared;

  /** The collections handed out so far, while there is no {@link #own} copy. */
  private @Nullable Map<Object, Object> handedOut;

  private @Nullable Dict own;

  private CopyOnRead(Map<?, ?> shared) {
    this.shared = shared;
  }

  public static Object of(Object value) {
    if (value instanceof Map<?, ?> map) {
      return new CopyOnRead(map);
    }
    if (value instanceof List<?> list) {
      List<Object> copy = new ArrayList<>(list.size());
      for (Object item : list) {
        copy.add(of(item));
      }
      return copy;
    }
    return value;
  }

  @Override
  public @Nullable Object get(Object key) {
    if (own != null) {
      return own.get(key);
    }
    if (handedOut != null && handedOut.containsKey(key)) {
      return handedOut.get(key);
    }
    Object value = shared.get(key);
    if (!(value instanceof Map || value instanceof List)) {
      return value;
    }
    if (handedOut == null) {
      handedOut = new HashMap<>();
    }
    return handedOut.computeIfAbsent(key, absent -> of(value));
  }

  @Override
  public boolean containsKey(Object key) {
    return (own == null ? shared : own).containsKey(key);
  }

  @Override
  public int size() {
    return (own == null ? shared : own).size();
  }

  @Override
  public boolean isEmpty() {
    return (own == null ? shared : own).isEmpty();
  }

  @Override
  public @Nullable Object put(Object key, Object value) {
    return own().put(key, value);
  }

  @Override
  public @Nullable Object remove(Object key) {
    return own().remove(key);
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    return own().entrySet();
  }

  private Dict own() {
    if (own == null) {
      Map<Object, Object> earlier = handedOut == null ? Map.of() : handedOut;
      Dict copy = new Dict();
      shared.forEach(
          (key, value) -> copy.put(key, earlier.containsKey(key) ? earlier.get(key) : of(value)));
      own = copy;
    }
    return own;
  }
}
