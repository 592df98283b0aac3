package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Sandbox;

/** {@code value | name(arguments)}. */
@FunctionalInterface
public interface Filter {
  Object apply(Object value, Arguments arguments, Sandbox sandbox);
}
