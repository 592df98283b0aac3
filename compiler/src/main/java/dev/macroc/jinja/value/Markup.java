package dev.macroc.jinja.value;

public record Markup(String text) implements PyObject {
  public String typeName() {
    return "Markup";
  }
}
