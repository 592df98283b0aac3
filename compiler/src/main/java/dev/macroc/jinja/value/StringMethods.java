package dev.macroc.jinja.value;

final class StringMethods {
  static final Methods<String> METHODS = Methods.of((s, a) -> s);
}
