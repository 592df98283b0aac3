package dev.macroc.jinja.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Python's {@code set}. Python's order of strings in a set changes from run to run; here it is the
 * order of insertion. A set of integers has Python's order.
 */
public final class PySet implements PyObject {
  private final Dict members = new Dict();

  /** {@code set(iterable)}. */
  public static PySet copyOf(Object iterable) {
    PySet set = new PySet();
    set.addAll(iterable);
    return set;
  }

  /** Whether the member was new. */
  public boolean add(Object member) {
    return members.put(member, true) == null;
  }

  void addAll(Object iterable) {
    for (Object member : Py.iterate(iterable)) {
      add(member);
    }
  }

  boolean remove(Object member) {
    return members.remove(member) != null;
  }

  void clear() {
    members.clear();
  }

  PySet without(Object iterable) {
    PySet rest = copyOf(this);
    for (Object member : Py.iterate(iterable)) {
      rest.remove(member);
    }
    return rest;
  }

  /** Orders two set-like values by inclusion, or gives null if the other is not one. */
  static @Nullable Order inclusion(PyObject self, Object other) {
    if (!(other instanceof PySet || (other instanceof DictView view && view.isSetLike()))) {
      return null;
    }
    Order sizes = Order.of(self.length() - Py.length(other));
    for (Object member : Py.iterate(sizes.isGreater() ? other : self)) {
      if (!Py.contains(sizes.isGreater() ? self : other, member)) {
        return Order.UNORDERED;
      }
    }
    return sizes;
  }

  @Override
  public String typeName() {
    return "set";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return SetMethods.METHODS.bind(this, name);
  }

  @Override
  public List<Object> elements() {
    return HashOrder.of(new ArrayList<>(members.keySet()));
  }

  @Override
  public int length() {
    return members.size();
  }

  @Override
  public boolean contains(Object element) {
    return !(element instanceof PySet) && members.containsKey(element);
  }

  @Override
  public @Nullable Object operate(Operator operator, Object right) {
    return operator == Operator.SUBTRACT && right instanceof PySet ? without(right) : null;
  }

  @Override
  public @Nullable Order order(Object other) {
    return inclusion(this, other);
  }

  @Override
  public boolean isSequence() {
    return false;
  }

  @Override
  public boolean isHashable() {
    return false;
  }

  @Override
  public String repr() {
    String list = Py.repr(elements());
    return members.isEmpty() ? "set()" : "{" + list.substring(1, list.length() - 1) + "}";
  }

  @Override
  public boolean equals(Object other) {
    return order(other) == Order.EQUAL;
  }

  @Override
  public int hashCode() {
    return length();
  }
}
