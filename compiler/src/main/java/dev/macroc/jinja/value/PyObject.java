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

  /** What a loop over this object yields, or null if it is not iterable. */
  default @Nullable Iterable<?> elements() {
    return null;
  }

  /** {@code len(self)}, or -1 if it has no length. */
  default int length() {
    return -1;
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
}
