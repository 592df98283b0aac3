package dev.macroc.jinja.value;

import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a dict's {@code keys()}, {@code values()} and {@code items()} return: a live view. */
final class DictView implements PyObject {
  enum Part {
    KEYS,
    VALUES,
    ITEMS
  }

  private final Map<?, ?> map;
  private final Part part;

  DictView(Map<?, ?> map, Part part) {
    this.map = map;
    this.part = part;
  }

  boolean isSetLike() {
    return part != Part.VALUES;
  }

  @Override
  public String typeName() {
    return "dict_" + part.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Iterable<Object> elements() {
    return Walk::new;
  }

  @Override
  public int length() {
    return map.size();
  }

  @Override
  public boolean contains(Object element) {
    return part == Part.KEYS ? Py.contains(map, element) : PyObject.super.contains(element);
  }

  @Override
  public @Nullable Object attribute(String name) {
    return isSetLike() && name.equals("isdisjoint") ? PySet.copyOf(this).attribute(name) : null;
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    return operator == Operator.SUBTRACT && isSetLike() ? PySet.copyOf(this).without(right) : null;
  }

  @Override
  public @Nullable Object operateReflected(Operator operator, Object left) {
    return operator == Operator.SUBTRACT && isSetLike() ? PySet.copyOf(left).without(this) : null;
  }

  @Override
  public @Nullable Order order(Object other) {
    return isSetLike() ? PySet.inclusion(this, other) : null;
  }

  @Override
  public boolean isSequence() {
    return false;
  }

  @Override
  public boolean isHashable() {
    return !isSetLike();
  }

  @Override
  public String repr() {
    return Py.repr(this);
  }

  @Override
  public boolean equals(Object other) {
    return this == other || order(other) == Order.EQUAL;
  }

  @Override
  public int hashCode() {
    return part.hashCode();
  }

  /** Walks a copy of the keys, since a template may change values as it goes. */
  private final class Walk implements Iterator<Object> {
    private final Object[] keys = map.keySet().toArray();
    private int index;

    @Override
    public boolean hasNext() {
      if (map.size() != keys.length) {
        throw PyError.value("dictionary changed size during iteration");
      }
      return index < keys.length;
    }

    @Override
    public Object next() {
      Object key = keys[index++];
      if (part == Part.KEYS) {
        return key;
      }
      Object value = map.get(key);
      if (value == null) {
        throw PyError.value("dictionary keys changed during iteration");
      }
      return part == Part.VALUES ? value : Tuple.of(key, value);
    }
  }
}
