package dev.macroc.jinja.value;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Python class: a constructor to call, and attributes of its own. */
public record PyClass(String name, Callable constructor, Function<String, @Nullable Object> members)
    implements Callable {
  /** A class with no attributes. */
  public PyClass(String name, Callable constructor) {
    this(name, constructor, member -> null);
  }

  @Override
  public Object call(Arguments arguments) {
    return constructor.call(arguments);
  }

  @Override
  public String typeName() {
    return "type";
  }

  @Override
  public @Nullable Object attribute(String member) {
    return members.apply(member);
  }

  @Override
  public String repr() {
    return "<class '" + name + "'>";
  }
}
