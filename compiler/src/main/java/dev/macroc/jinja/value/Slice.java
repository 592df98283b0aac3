package dev.macroc.jinja.value;

import static dev.macroc.jinja.value.None.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code start:stop:step} of a subscript. A part that is left out is None. */
public record Slice(Object start, Object stop, Object step) {
  /** The positions that this slice picks from a sequence of the given length. */
  public Range indices(int length) {
    int stride = step == NONE ? 1 : index(step);
    if (stride == 0) {
      throw PyError.value("slice step cannot be zero");
    }
    int lowest = stride < 0 ? -1 : 0;
    int highest = lowest + length;
    return new Range(
        start == NONE ? (stride < 0 ? highest : lowest) : position(start, lowest, length),
        stop == NONE ? (stride < 0 ? lowest : highest) : position(stop, lowest, length),
        stride);
  }

  /** {@code value[start:stop:step]}. */
  public Object of(Object value) {
    if (value instanceof String text) {
      return ofText(text);
    } else if (value instanceof List<?> list) {
      return pick(list);
    }
    Object part = value instanceof PyObject object ? object.slice(this) : null;
    if (part == null) {
      throw PyError.type("'" + Py.typeName(value) + "' object cannot be sliced");
    }
    return part;
  }

  /** A new list of the elements that this slice picks. */
  public <T> List<T> pick(List<? extends T> list) {
    Range indices = indices(list.size());
    int count = indices.length();
    List<T> picked = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      picked.add(list.get((int) indices.at(i)));
    }
    return picked;
  }

  String ofText(String text) {
    Range indices = indices(Text.length(text));
    if (indices.step() != 1) {
      List<String> characters = Text.characters(text);
      StringBuilder picked = new StringBuilder();
      for (int i = 0; i < indices.length(); i++) {
        picked.append(characters.get((int) indices.at(i)));
      }
      return picked.toString();
    }
    int from = (int) indices.start();
    return text.substring(Text.offset(text, from), Text.offset(text, from + indices.length()));
  }

  /** {@code list[key]}, counting from the end if negative, or null if there is no such element. */
  public static @Nullable Object element(List<?> list, Object key) {
    if (!Numbers.isInteger(key)) {
      return null;
    }
    int index = Numbers.toIndex(key);
    int position = index < 0 ? index + list.size() : index;
    return position >= 0 && position < list.size() ? list.get(position) : null;
  }

  private static int position(Object bound, int lowest, int length) {
    int index = index(bound);
    return index < 0 ? Math.max(lowest, index + length) : Math.min(lowest + length, index);
  }

  private static int index(Object bound) {
    if (!Numbers.isInteger(bound)) {
      throw PyError.type("slice indices must be integers or None, not " + Py.typeName(bound));
    }
    return Numbers.toIndex(bound);
  }
}
