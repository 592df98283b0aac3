package dev.macroc.jinja.value;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The methods of {@code str} that look for one string in another. */
final class StringSearch {
  private StringSearch() {}

  /** The part of a text that a method's {@code start} and {@code end} select. */
  private record Window(String text, int start) {
    /** Null if start lies past end, where not even the empty string is found. */
    static @Nullable Window of(String text, Args args) {
      if (!args.has("start") && !args.has("end")) {
        return new Window(text, 0);
      }
      int length = Text.length(text);
      int start = fromEnd(args.integer("start", 0), length);
      int end = Math.min(length, fromEnd(args.integer("end", length), length));
      return start > end
          ? null
          : new Window(text.substring(Text.offset(text, start), Text.offset(text, end)), start);
    }

    private static int fromEnd(int index, int length) {
      return index < 0 ? Math.max(0, index + length) : index;
    }
  }

  static boolean hasAffix(String text, Args args) {
    Window window = Window.of(text, args);
    boolean prefix = args.function().equals("startswith");
    Object sub = args.get("sub");
    for (Object candidate : sub instanceof Tuple tuple ? tuple.items() : List.of(sub)) {
      String affix = Py.asString(candidate);
      if (affix == null) {
        throw args.wrongType("sub", "str or a tuple of str");
      }
      if (window != null
          && (prefix ? window.text.startsWith(affix) : window.text.endsWith(affix))) {
        return true;
      }
    }
    return false;
  }

  static long find(String text, Args args) {
    String sub = args.string("sub");
    Window window = Window.of(text, args);
    if (window != null) {
      int found = isFromRight(args) ? window.text.lastIndexOf(sub) : window.text.indexOf(sub);
      if (found >= 0) {
        return (long) window.start + window.text.codePointCount(0, found);
      }
    }
    if (args.function().endsWith("index")) {
      throw PyError.value("substring not found");
    }
    return -1;
  }

  static long count(String text, Args args) {
    String sub = args.string("sub");
    Window window = Window.of(text, args);
    if (window == null) {
      return 0;
    } else if (sub.isEmpty()) {
      return Text.length(window.text) + 1L;
    }
    long removed = (long) window.text.length() - window.text.replace(sub, "").length();
    return removed / sub.length();
  }

  static Tuple partition(String text, Args args) {
    String separator = separator(args);
    int found = isFromRight(args) ? text.lastIndexOf(separator) : text.indexOf(separator);
    if (found < 0) {
      return isFromRight(args) ? Tuple.of("", "", text) : Tuple.of(text, "", "");
    }
    return Tuple.of(
        text.substring(0, found), separator, text.substring(found + separator.length()));
  }

  static List<String> split(String text, Args args) {
    String separator = args.has("sep") ? separator(args) : null;
    int limit = args.integer("maxsplit");
    if (!isFromRight(args)) {
      return split(text, separator, limit);
    }
    List<String> parts =
        split(reversed(text), separator == null ? null : reversed(separator), limit);
    parts.replaceAll(StringSearch::reversed);
    Collections.reverse(parts);
    return parts;
  }

  static List<String> split(String text, @Nullable String separator, int limit) {
    if (separator == null) {
      return splitAtSpaces(text, limit);
    }
    List<String> parts = new ArrayList<>();
    int start = 0;
    int found = text.indexOf(separator);
    while (found >= 0 && parts.size() != limit) {
      ValueLimits.checkElements(parts.size());
      parts.add(text.substring(start, found));
      start = found + separator.length();
      found = text.indexOf(separator, start);
    }
    parts.add(text.substring(start));
    return parts;
  }

  private static List<String> splitAtSpaces(String text, int limit) {
    List<String> words = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      if (!Text.isSpace(text.charAt(start))) {
        int end = words.size() == limit ? text.length() : start;
        while (end < text.length() && !Text.isSpace(text.charAt(end))) {
          end++;
        }
        ValueLimits.checkElements(words.size());
        words.add(text.substring(start, end));
        start = end;
      }
    }
    return words;
  }

  private static String separator(Args args) {
    String separator = args.string("sep");
    if (separator.isEmpty()) {
      throw PyError.value("empty separator");
    }
    return separator;
  }

  private static boolean isFromRight(Args args) {
    return args.function().startsWith("r");
  }

  private static String reversed(String text) {
    return new StringBuilder(text).reverse().toString();
  }
}
