package dev.macroc.jinja.library;

import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class Filters {
  public static @Nullable Filter named(String name) {
    return null;
  }

  public static Set<String> names() {
    return Set.of();
  }
}
