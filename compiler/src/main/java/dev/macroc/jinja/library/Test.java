package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Arguments;

/** {@code value is name(arguments)}. */
@FunctionalInterface
public interface Test {
  boolean test(Object value, Arguments arguments);
}
