package dev.macroc.jinja.library;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PySet;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** The {@code pprint} filter: a repr with sorted keys, broken into lines of 80 characters. */
final class PrettyPrinter {
  private static final int WIDTH = 80;

  private final StringBuilder out = new StringBuilder();

  private PrettyPrinter() {}

  static String print(Object value) {
    // The plain repr refuses a value that is too large before any copy is made.
    Py.repr(value);
    PrettyPrinter printer = new PrettyPrinter();
    printer.append(withSortedKeys(value, 0), 0, 0);
    return printer.out.toString();
  }

  private static Object withSortedKeys(Object value, int depth) {
    ValueLimits.checkDepth(depth);
    if (value instanceof Map<?, ?> map) {
      Dict sorted = new Dict();
      for (Object key : sorted(map)) {
        sorted.put(key, withSortedKeys(Py.orNone(map.get(key)), depth + 1));
      }
      return sorted;
    } else if (value instanceof List || isPlainTuple(value)) {
      List<Object> elements = Py.toList(value);
      elements.replaceAll(element -> withSortedKeys(element, depth + 1));
      return value instanceof Tuple ? Tuple.copyOf(elements) : elements;
    }
    return value;
  }

  private static boolean isPlainTuple(Object value) {
    return value instanceof Tuple tuple && !tuple.isNamed();
  }

  /** Values that cannot be compared are ordered by the names of their types. */
  private static List<Object> sorted(Object iterable) {
    List<Object> elements = Py.toList(iterable);
    Py.sort(
        elements,
        (a, b) -> {
          try {
            return Py.compare(a, b);
          } catch (Fault incomparable) {
            return Py.typeName(a).compareTo(Py.typeName(b));
          }
        });
    return elements;
  }

  /** Appends a value that starts in a column and is followed on its line by some characters. */
  private void append(Object value, int column, int following) {
    String flat = Py.repr(value);
    ValueLimits.checkText((long) out.length() + flat.length());
    if (Text.length(flat) <= WIDTH - column - following || Py.lengthIfAny(value) <= 0) {
      out.append(flat);
    } else if (value instanceof String text) {
      appendText(text, column, following);
    } else if (value instanceof List || value instanceof Map || isPlainTuple(value)) {
      boolean single = value instanceof Tuple && Py.length(value) == 1;
      String closer = single ? ",)" : flat.substring(flat.length() - 1);
      appendLines(value, flat.charAt(0), closer, column, following);
    } else if (value instanceof PySet) {
      appendLines(sorted(value), '{', "}", column, following);
    } else {
      out.append(flat);
    }
  }

  private void appendLines(
      Object container, char opener, String closer, int column, int following) {
    out.append(opener);
    for (Iterator<?> elements = Py.iterate(container).iterator(); elements.hasNext(); ) {
      Object element = elements.next();
      String label = "";
      if (container instanceof Map<?, ?> map) {
        label = Py.repr(element) + ": ";
        element = Py.orNone(map.get(element));
      }
      out.append(label);
      append(
          element,
          column + 1 + Text.length(label),
          elements.hasNext() ? 1 : following + closer.length());
      out.append(elements.hasNext() ? ",\n" + " ".repeat(column + 1) : closer);
    }
  }

  /** Writes adjacent literals, within parentheses if the text stands alone. */
  private void appendText(String text, int column, int following) {
    int parenthesis = column == 0 ? 1 : 0;
    int room = WIDTH - column - parenthesis;
    List<String> literals = new ArrayList<>();
    List<String> lines = Text.lines(text, true);
    for (int i = 0; i < lines.size(); i++) {
      int lastRoom = i == lines.size() - 1 ? room - following - parenthesis : room;
      addLiterals(literals, lines.get(i), room, lastRoom);
    }
    String joined = Text.join("\n" + " ".repeat(column + parenthesis), literals);
    out.append(column == 0 && literals.size() > 1 ? "(" + joined + ")" : joined);
  }

  private static void addLiterals(List<String> literals, String line, int room, int lastRoom) {
    int start = 0;
    int wordStart = 0;
    for (int end = 1; end <= line.length(); end++) {
      boolean last = end == line.length();
      if (last || (Text.isSpace(line.charAt(end - 1)) && !Text.isSpace(line.charAt(end)))) {
        if (wordStart > start
            && Text.length(Py.repr(line.substring(start, end))) > (last ? lastRoom : room)) {
          literals.add(Py.repr(line.substring(start, wordStart)));
          start = wordStart;
        }
        wordStart = end;
      }
    }
    literals.add(Py.repr(line.substring(start)));
  }
}
