package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Callable;
import org.jspecify.annotations.Nullable;

/** What {@code joiner(sep)} returns: its first call gives nothing, and later ones the separator. */
final class Joiner implements Callable {
  private final Object separator;
  private boolean used;

  Joiner(Object separator) {
    this.separator = separator;
  }

  @Override
  public Object call(Arguments arguments) {
    arguments.bind("joiner()");
    Object result = used ? separator : "";
    used = true;
    return result;
  }

  @Override
  public String typeName() {
    return "Joiner";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "sep" -> separator;
      case "used" -> used;
      default -> null;
    };
  }
}
