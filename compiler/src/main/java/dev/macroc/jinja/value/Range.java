package dev.macroc.jinja.value;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's {@code range}. */
public record Range(long start, long stop, long step) implements PyObject {
  private static final Methods<Range> METHODS =
      Methods.of(
          (range, args) -> ListMethods.search(range.elements(), args),
          "count(value, /)",
          "index(value, start=0, stop=, /)");

  long at(long index) {
    return start + index * step;
  }

  @Override
  public String typeName() {
    return "range";
  }

  @Override
  public int length() {
    if (step > 0 ? start >= stop : start <= stop) {
      return 0;
    }
    // The distance between the ends may need all 64 bits.
    long distance = step > 0 ? stop - start : start - stop;
    long last = Long.divideUnsigned(distance - 1, Math.abs(step));
    return last < 0 || last >= Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) last + 1;
  }

  @Override
  public List<Object> elements() {
    int size = length();
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return at(Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "start" -> start;
      case "stop" -> stop;
      case "step" -> step;
      default -> METHODS.bind(this, name);
    };
  }

  @Override
  public @Nullable Object item(Object key) {
    return Slice.element(elements(), key);
  }

  @Override
  public Object slice(Slice slice) {
    Range indices = slice.indices(length());
    return new Range(at(indices.start), at(indices.stop), step * indices.step);
  }

  @Override
  public String repr() {
    return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Range range && elements().equals(range.elements());
  }

  @Override
  public int hashCode() {
    return length();
  }
}
