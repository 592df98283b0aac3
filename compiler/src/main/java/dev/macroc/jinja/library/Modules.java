package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Dict;
import java.time.Clock;
import java.util.Map;

public final class Modules {
  public static Map<Object, Object> of(Clock clock) {
    return new Dict();
  }
}
