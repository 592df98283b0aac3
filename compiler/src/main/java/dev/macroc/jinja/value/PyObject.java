package dev.macroc.jinja.value;

import org.jspecify.annotations.Nullable;

/**
 * An object that templates can hold. They reach only what it answers here, never its Java members.
 * Python's {@code ==} is {@link Object#equals}.
 */
public interface PyObject {
  /** The Python class's name, for messages. */
  String typeName();

  /** {@code self.name}, or null if there is none. */
  default @Nullable Object attribute(String name) {
    return null;
  }

  /** {@code self[key]}, or null if there is none. */
  default @Nullable Object item(Object key) {
    return null;
  }

  /** {@code self[start:stop:step]}, or null if this cannot be sliced. */
  default @Nullable Object slice(Slice slice) {
    return null;
  }

  /** What a loop over this object yields, or null if it is not iterable. */
  default @Nullable Iterable<?> elements() {
    return null;
  }

  /** {@code len(self)}, or -1 if it has no length. */
  default int length() {
    return -1;
  }

  /** {@code element in self}. */
  default boolean contains(Object element) {
    return Py.indexOf(Py.iterate(this), element) >= 0;
  }

  /** {@code self op right}, or null if this object does not know that operation. */
  default @Nullable Object operate(Operator operator, Object right) {
    return null;
  }

  /** {@code left op self}, asked when the left operand does not know the operation. */
  default @Nullable Object operateReflected(Operator operator, Object left) {
    return null;
  }

  /** {@code op self}, or null if this object does not know that operation. */
  default @Nullable Object operate(UnaryOperation operation) {
    return null;
  }

  /** How this object stands to another, or null if {@code <} between them is an error. */
  default @Nullable Order order(Object other) {
    return null;
  }

  /** Whether this is a mapping: its elements are keys, and {@link #item} gives their values. */
  default boolean isMapping() {
    return false;
  }

  /** Whether this has both a length and items. */
  default boolean isSequence() {
    return length() >= 0;
  }

  default boolean isHashable() {
    return true;
  }

  default boolean isTrue() {
    return length() != 0;
  }

  default String repr() {
    return "<" + typeName() + " object>";
  }

  default String str() {
    return repr();
  }

  /** {@code format(self, spec)} for a spec that is not empty, or null if this takes none. */
  default @Nullable String format(String spec) {
    return null;
  }
}
