package dev.macroc.jinja.value;

/** Python's {@code None}. */
public enum None implements PyObject {
  NONE;

  @Override
  public String typeName() {
    return "NoneType";
  }

  @Override
  public String repr() {
    return "None";
  }

  @Override
  public boolean isTrue() {
    return false;
  }
}
