package dev.macroc.jinja.library;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.jinja.value.Tuple;
import org.jspecify.annotations.Nullable;

/** What {@code cycler(...)} returns: it hands out its items in turn, without end. */
final class Cycler implements PyObject {
  private static final Methods<Cycler> METHODS = Methods.of(Cycler::call, "next()", "reset()");

  private final Tuple items;
  private int position;

  Cycler(Tuple items) {
    if (!items.isTrue()) {
      throw PyError.value("at least one item has to be provided");
    }
    this.items = items;
  }

  private Object call(Args args) {
    if (args.function().equals("reset")) {
      position = 0;
      return NONE;
    }
    Object current = items.items().get(position);
    position = (position + 1) % items.length();
    return current;
  }

  @Override
  public String typeName() {
    return "Cycler";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "current" -> items.items().get(position);
      case "items" -> items;
      case "pos" -> (long) position;
      default -> METHODS.bind(this, name);
    };
  }
}
