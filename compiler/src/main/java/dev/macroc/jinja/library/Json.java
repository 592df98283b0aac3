package dev.macroc.jinja.library;

import dev.macroc.jinja.value.PyError;
import org.jspecify.annotations.Nullable;

public final class Json {
  public static String dumps(Object value, boolean sortKeys, @Nullable Integer indent) {
    throw PyError.unsupported("JSON");
  }

  public static Object loads(String text) {
    throw PyError.unsupported("JSON");
  }
}
