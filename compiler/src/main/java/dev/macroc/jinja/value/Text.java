package dev.macroc.jinja.value;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Strings as Python sees them: sequences of code points, with its classes of characters. */
public final class Text {
  private Text() {}

  public static int length(String text) {
    return text.codePointCount(0, text.length());
  }

  /** The Java index of a code point, or the text's end if there are fewer. */
  public static int offset(String text, int index) {
    int length = length(text);
    if (index >= length) {
      return text.length();
    }
    return length == text.length() ? index : text.offsetByCodePoints(0, index);
  }

  /** Each code point as a string of its own. */
  public static List<String> characters(String text) {
    int[] wide = length(text) == text.length() ? null : text.codePoints().toArray();
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return Character.toString(wide == null ? text.charAt(index) : wide[index]);
      }

      @Override
      public int size() {
        return wide == null ? text.length() : wide.length;
      }
    };
  }

  static int compare(String left, String right) {
    int shared = Math.min(left.length(), right.length());
    for (int i = 0; i < shared; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return left.codePointAt(i) - right.codePointAt(i);
      }
    }
    return left.length() - right.length();
  }

  public static String repeat(String text, int times) {
    ValueLimits.checkText((long) text.length() * times);
    return text.repeat(Math.max(0, times));
  }

  public static String join(String separator, Iterable<String> parts) {
    StringJoiner joined = new StringJoiner(separator);
    for (String part : parts) {
      ValueLimits.checkText(joined.add(part).length());
    }
    return joined.toString();
  }

  /** Replaces the first {@code count} occurrences, or all if it is negative. */
  public static String replace(String text, String old, String replacement, int count) {
    StringBuilder out = new StringBuilder();
    int copied = 0;
    int found = text.indexOf(old);
    for (int done = 0; found >= 0 && done != count; done++) {
      ValueLimits.checkText(out.append(text, copied, found).append(replacement).length());
      copied = found + old.length();
      if (old.isEmpty()) {
        found = copied < text.length() ? text.offsetByCodePoints(copied, 1) : -1;
      } else {
        found = text.indexOf(old, copied);
      }
    }
    return out.append(text, copied, text.length()).toString();
  }

  public static String strip(String text) {
    return strip(text, null, true, true);
  }

  /** Strips the given characters, or white space if there are none. */
  static String strip(String text, @Nullable String characters, boolean left, boolean right) {
    int start = 0;
    int end = text.length();
    while (left && start < end && isAmong(text.codePointAt(start), characters)) {
      start += Character.charCount(text.codePointAt(start));
    }
    while (right && start < end && isAmong(text.codePointBefore(end), characters)) {
      end -= Character.charCount(text.codePointBefore(end));
    }
    return text.substring(start, end);
  }

  /** {@code " ".join(text.split())}. */
  public static String singleSpaced(String text) {
    char[] chars = text.toCharArray();
    int length = 0;
    for (char c : chars) {
      if (!isSpace(c)) {
        chars[length++] = c;
      } else if (length > 0 && chars[length - 1] != ' ') {
        chars[length++] = ' ';
      }
    }
    return new String(chars, 0, length > 0 && chars[length - 1] == ' ' ? length - 1 : length);
  }

  private static boolean isAmong(int c, @Nullable String characters) {
    return characters == null ? isSpace(c) : characters.indexOf(c) >= 0;
  }

  public static List<String> lines(String text, boolean keepEnds) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int end = start;
      while (end < text.length() && !isLineBreak(text.charAt(end))) {
        end++;
      }
      int next = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
      ValueLimits.checkElements(lines.size() + 1L);
      lines.add(text.substring(start, keepEnds ? next : end));
      start = next;
    }
    return lines;
  }

  private static boolean isLineBreak(char c) {
    return (c >= '\n' && c <= '\r')
        || (c >= 0x1c && c <= 0x1e)
        || c == 0x85
        || c == 0x2028
        || c == 0x2029;
  }

  /** {@code chr(code)}. */
  static String character(Object code) {
    int c = Numbers.toIndex(code);
    if (!Character.isValidCodePoint(c)) {
      throw PyError.value(Py.repr(code) + " is not the code of a character");
    }
    return Character.toString(c);
  }

  /** Whether the text is one or more decimal digits. */
  public static boolean isDigits(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isDigit(text.charAt(i))) {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** Whether the character is in the class that Python's regular expressions call a word's. */
  public static boolean isWordCharacter(int c) {
    return c == '_' || Character.isLetter(c) || Letters.isNumeric(c);
  }

  /** Python's white space, which unlike Java's includes the no-break spaces. */
  public static boolean isSpace(int c) {
    if (c < 0x80) {
      return c <= ' ' && (c >= 0x1c || (c >= '\t' && c <= '\r'));
    }
    return c == 0x85 || Character.isSpaceChar(c);
  }

  static boolean isPrintable(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.PRIVATE_USE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      case Character.SPACE_SEPARATOR -> c == ' ';
      default -> true;
    };
  }
}
