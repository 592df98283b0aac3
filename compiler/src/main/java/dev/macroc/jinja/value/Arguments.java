package dev.macroc.jinja.value;

import java.util.List;
import java.util.Map;

/** The arguments of one call. Keywords keep the order in which they were written. */
public record Arguments(List<Object> positional, Map<String, Object> keywords) {
  public static final Arguments EMPTY = of();

  public static Arguments of(Object... positional) {
    return new Arguments(List.of(positional), Map.of());
  }

  /** Matches these arguments to a {@link Signature}, such as {@code "get(name, default=None)"}. */
  public Args bind(String signature) {
    return Signature.of(signature).bind(this);
  }
}
