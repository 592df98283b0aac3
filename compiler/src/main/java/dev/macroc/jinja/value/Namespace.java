package dev.macroc.jinja.value;

import org.jspecify.annotations.Nullable;

/** What {@code namespace()} returns: the one object whose attributes a template may set. */
public final class Namespace implements PyObject {
  private final Dict attributes;

  public Namespace(Dict attributes) {
    this.attributes = attributes;
  }

  public void set(String name, Object value) {
    attributes.put(name, value);
  }

  Dict attributes() {
    return attributes;
  }

  @Override
  public String typeName() {
    return "Namespace";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return attributes.get(name);
  }

  @Override
  public String repr() {
    return Py.repr(this);
  }
}
