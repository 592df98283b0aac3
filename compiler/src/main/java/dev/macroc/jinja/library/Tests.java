package dev.macroc.jinja.library;

import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class Tests {
  public static @Nullable Test named(String name) {
    return null;
  }

  public static Set<String> names() {
    return Set.of();
  }
}
