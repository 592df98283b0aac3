package dev.macroc.jinja.value;

import org.jspecify.annotations.Nullable;

final class NumberMethods {
  static @Nullable Object attribute(Object n, String name) {
    return null;
  }
}
