package dev.macroc.jinja.value;

final class SetMethods {
  static final Methods<PySet> METHODS = Methods.of((s, a) -> s);
}
