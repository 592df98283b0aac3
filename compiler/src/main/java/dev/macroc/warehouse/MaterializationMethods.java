package dev.macroc.warehouse;

import dev.macroc.dialect.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code adapter} that only materializations need.
 *
 * @param session null while the project is parsed
 */
record MaterializationMethods(Dialect dialect, Host host, @Nullable Session session) {
  @Nullable Object attribute(String name) {
    return null;
  }
}
