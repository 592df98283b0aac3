package dev.macroc.jinja.value;

import java.util.List;
import java.util.Map;

/** The arguments of one call. Keywords keep the order in which they were written. */
public record Arguments(List<Object> positional, Map<String, Object> keywords) {
  public static Arguments of(Object... positional) {
    return new Arguments(List.of(positional), Map.of());
  }
}
