package dev.macroc.jinja.value;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A Python iterator: lazy, always true, without a length, and used up by one walk. */
public final class Generator implements PyObject {
  /** Produces the next element, or null at the end. */
  @FunctionalInterface
  public interface Source {
    @Nullable Object next();

    /** The function ends the walk early by giving null. */
    default Source map(Function<Object, @Nullable Object> function) {
      return () -> {
        Object element = next();
        return element == null ? null : function.apply(element);
      };
    }

    default Source filter(Predicate<Object> wanted) {
      return () -> {
        Object element = next();
        while (element != null && !wanted.test(element)) {
          element = next();
        }
        return element;
      };
    }
  }

  private final String typeName;
  private @Nullable Supplier<Source> start;
  private @Nullable Source source;
  private @Nullable Object upcoming;
  private long drawn;

  private Generator(String typeName, Supplier<Source> start) {
    this.typeName = typeName;
    this.start = start;
  }

  /** A generator function's result: nothing runs, and so nothing fails, until it is walked. */
  public static Generator deferred(Supplier<Source> start) {
    return new Generator("generator", start);
  }

  public static Generator of(String typeName, Source source) {
    return new Generator(typeName, () -> source);
  }

  /** {@code iter(iterable)}. */
  public static Source source(Object iterable) {
    Iterator<?> iterator = Py.iterate(iterable).iterator();
    return () -> iterator.hasNext() ? iterator.next() : null;
  }

  @Override
  public String typeName() {
    return typeName;
  }

  @Override
  public Iterable<Object> elements() {
    return Walk::new;
  }

  private @Nullable Object peek() {
    if (start != null) {
      source = start.get();
      start = null;
    }
    if (upcoming == null && source != null) {
      ValueLimits.checkElements(drawn++);
      upcoming = source.next();
      source = upcoming == null ? null : source;
    }
    return upcoming;
  }

  private final class Walk implements Iterator<Object> {
    @Override
    public boolean hasNext() {
      return peek() != null;
    }

    @Override
    public Object next() {
      Object element = peek();
      if (element == null) {
        throw new NoSuchElementException();
      }
      upcoming = null;
      return element;
    }
  }
}
