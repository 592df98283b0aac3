package dev.macroc.jinja;

import org.jspecify.annotations.Nullable;

/** The names that templates and macros can use without defining them. */
public interface Globals {
  /** The value of {@code name}, or null to fall back on Jinja2's own global functions. */
  @Nullable Object get(String name);

  /** Every name, for "did you mean". */
  Iterable<String> names();
}
