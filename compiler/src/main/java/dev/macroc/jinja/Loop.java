package dev.macroc.jinja;

import dev.macroc.jinja.value.Arguments;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Callable;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code loop} variable. It reads ahead only when it is asked about what is to come. */
final class Loop implements Callable {
  /** The items of a loop. */
  interface Source {
    /** The next item, or null at the end. */
    @Nullable Object next();

    /** How many items there are in all, or -1 if they have to be read to tell. */
    int length();
  }

  private final Source source;
  private final int depth;
  private final Sandbox sandbox;
  private final @Nullable Callable recursion;
  private final Deque<Object> ahead = new ArrayDeque<>(1);
  private long index = -1;
  private int length = -1;
  private @Nullable Object previous;
  private @Nullable Object current;
  private @Nullable List<Object> lastCompared;

  Loop(Source source, int depth, Sandbox sandbox, @Nullable Callable recursion) {
    this.source = source;
    this.depth = depth;
    this.sandbox = sandbox;
    this.recursion = recursion;
  }

  /** Moves to the next item, or gives null at the end. */
  @Nullable Object advance() {
    Object item = ahead.isEmpty() ? source.next() : ahead.remove();
    if (item != null) {
      index++;
      previous = current;
      current = item;
    }
    return item;
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "last" -> peek() == null;
      case "first" -> index == 0;
      case "index" -> index + 1;
      case "index0" -> index;
      case "revindex" -> length() - index;
      case "revindex0" -> length() - index - 1;
      case "length" -> (long) length();
      case "depth" -> depth + 1L;
      case "depth0" -> (long) depth;
      case "previtem" -> orUndefined(previous, "there is no previous item");
      case "nextitem" -> orUndefined(peek(), "there is no next item");
      case "cycle" -> Builtin.of("cycle(*values)", args -> cycle(args.rest()));
      case "changed" -> Builtin.of("changed(*values)", args -> changed(args.rest()));
      default -> null;
    };
  }

  @Override
  public int length() {
    if (length < 0) {
      length = source.length();
    }
    if (length < 0) {
      for (Object item = source.next(); item != null; item = source.next()) {
        ahead.add(item);
        ValueLimits.checkElements(ahead.size());
      }
      length = (int) index + 1 + ahead.size();
    }
    return length;
  }

  @Override
  public Object call(Arguments arguments) {
    if (recursion == null) {
      throw PyError.type("only a loop that is marked 'recursive' can be called");
    }
    return recursion.call(arguments);
  }

  @Override
  public String typeName() {
    return "LoopContext";
  }

  @Override
  public String repr() {
    return "<LoopContext " + (index + 1) + "/" + length() + ">";
  }

  private @Nullable Object peek() {
    Object item = ahead.isEmpty() ? source.next() : null;
    if (item != null) {
      ahead.add(item);
    }
    return ahead.peek();
  }

  private Object orUndefined(@Nullable Object item, String reason) {
    return item == null ? sandbox.undefinedBecause(reason) : item;
  }

  private Object cycle(List<Object> values) {
    if (values.isEmpty()) {
      throw PyError.type("loop.cycle() needs at least one value");
    }
    return values.get((int) (index % values.size()));
  }

  private boolean changed(List<Object> values) {
    boolean changed = lastCompared == null || !Py.equal(lastCompared, values);
    if (changed) {
      lastCompared = values;
    }
    return changed;
  }
}
