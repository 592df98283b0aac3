package dev.macroc.jinja.value;

import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Python's {@code tuple}, or a named tuple if it has fields. It is not a {@link List}. */
public final class Tuple implements PyObject {
  public static final Tuple EMPTY = of();

  private static final Methods<Tuple> METHODS =
      Methods.of(
          (tuple, args) -> ListMethods.search(tuple.items, args),
          "count(value, /)",
          "index(value, start=0, stop=, /)");

  private final List<Object> items;
  private final String className;
  private final List<String> fields;

  /** Kept once known, since tuples that share members would otherwise cost exponential time. */
  private int hash;

  private Tuple(List<Object> items, String className, List<String> fields) {
    this.className = className;
    this.items = items;
    this.fields = fields;
  }

  public static Tuple of(Object... items) {
    return new Tuple(List.of(items), "", List.of());
  }

  /** {@code tuple(iterable)}. */
  public static Tuple copyOf(Object iterable) {
    return new Tuple(Collections.unmodifiableList(Py.toList(iterable)), "", List.of());
  }

  /** The same items, also reached by these names. With no class name it prints as a plain tuple. */
  public Tuple named(String name, List<String> names) {
    return new Tuple(items, name, names);
  }

  boolean printsNames() {
    return !className.isEmpty();
  }

  public boolean isNamed() {
    return !fields.isEmpty();
  }

  public List<Object> items() {
    return items;
  }

  @Override
  public String typeName() {
    return "tuple";
  }

  @Override
  public @Nullable Object attribute(String name) {
    int field = fields.indexOf(name);
    return field >= 0 ? items.get(field) : METHODS.bind(this, name);
  }

  @Override
  public @Nullable Object item(Object key) {
    return Slice.element(items, key);
  }

  @Override
  public Object slice(Slice slice) {
    return copyOf(slice.pick(items));
  }

  @Override
  public List<Object> elements() {
    return items;
  }

  @Override
  public int length() {
    return items.size();
  }

  @Override
  public boolean isHashable() {
    return hash(0) != 0;
  }

  @Override
  public String repr() {
    if (!printsNames()) {
      return Py.repr(this);
    }
    StringJoiner text = new StringJoiner(", ", className + "(", ")");
    for (int i = 0; i < items.size(); i++) {
      text.add(fields.get(i) + "=" + Py.repr(items.get(i)));
    }
    return text.toString();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Tuple && Py.equal(this, other);
  }

  @Override
  public int hashCode() {
    return hash(0);
  }

  /** Zero if a member cannot be hashed. */
  private int hash(int depth) {
    if (hash == 0) {
      ValueLimits.checkDepth(depth);
      int sum = 1;
      for (Object item : items) {
        if (item instanceof Tuple inner ? inner.hash(depth + 1) == 0 : !Keys.isHashable(item)) {
          return 0;
        }
        sum = 31 * sum + Keys.canonical(item).hashCode();
      }
      hash = sum == 0 ? 1 : sum;
    }
    return hash;
  }

  @Override
  public String toString() {
    return repr();
  }
}
