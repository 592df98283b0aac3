package dev.macroc.jinja.syntax;

import java.math.BigInteger;
import java.util.HexFormat;

/** The values of string and number tokens. */
final class Literals {
  private static final String ESCAPES = "\\'\"abfnrtv";
  private static final String ESCAPED = "\\'\"\007\b\f\n\r\t\013";

  /** Python refuses to read a longer integer, since the work is quadratic. */
  private static final int MAX_DIGITS = 4300;

  private Literals() {}

  /** The base that {@code letter} selects after a leading zero. */
  static int radix(char letter) {
    return switch (letter) {
      case 'b', 'B' -> 2;
      case 'o', 'O' -> 8;
      case 'x', 'X' -> 16;
      default -> 10;
    };
  }

  /**
   * The value of a string, integer or float token.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Object valueOf(Token token) {
    return switch (token.kind()) {
      case STRING -> string(token.text().substring(1, token.text().length() - 1));
      case INTEGER -> integer(token.text().replace("_", ""));
      default -> Double.valueOf(token.text().replace("_", ""));
    };
  }

  private static Object integer(String digits) {
    if (digits.length() > MAX_DIGITS) {
      throw new IllegalArgumentException("this number has more than " + MAX_DIGITS + " digits");
    }
    int radix = digits.length() > 2 ? radix(digits.charAt(1)) : 10;
    BigInteger value = new BigInteger(radix == 10 ? digits : digits.substring(2), radix);
    return value.bitLength() < Long.SIZE ? Long.valueOf(value.longValue()) : value;
  }

  private static String string(String written) {
    String text = written.replace("\r\n", "\n").replace('\r', '\n');
    int backslash = text.indexOf('\\');
    if (backslash < 0) {
      return text;
    }
    StringBuilder value = new StringBuilder();
    int at = 0;
    for (; backslash >= 0; backslash = text.indexOf('\\', at)) {
      value.append(text, at, backslash);
      at = escape(text, backslash + 1, value);
    }
    return value.append(text, at, text.length()).toString();
  }

  /** Decodes the escape whose letter is at {@code at}, and gives the offset after it. */
  private static int escape(String text, int at, StringBuilder value) {
    int c = text.codePointAt(at);
    return switch (c) {
      case '\n' -> at + 1;
      case 'x' -> hexadecimal(text, at + 1, 2, value);
      case 'u' -> hexadecimal(text, at + 1, 4, value);
      case 'U' -> hexadecimal(text, at + 1, 8, value);
      case 'N' -> named(text, at + 1, value);
      case '0', '1', '2', '3', '4', '5', '6', '7' -> octal(text, at, value);
      default -> {
        int known = ESCAPES.indexOf(c);
        value.append(known >= 0 ? ESCAPED.substring(known, known + 1) : unknownEscape(c));
        yield at + Character.charCount(c);
      }
    };
  }

  /** Jinja2 escapes all but ASCII before it decodes, and that shows after a backslash. */
  private static String unknownEscape(int c) {
    if (c < 0x80) {
      return "\\" + (char) c;
    }
    return String.format(c < 0x100 ? "\\x%02x" : c < 0x10000 ? "\\u%04x" : "\\U%08x", c);
  }

  private static int octal(String text, int start, StringBuilder value) {
    int limit = Math.min(start + 3, text.length());
    int end = start;
    while (end < limit && text.charAt(end) >= '0' && text.charAt(end) <= '7') {
      end++;
    }
    value.appendCodePoint(Integer.parseInt(text, start, end, 8));
    return end;
  }

  private static int hexadecimal(String text, int start, int digits, StringBuilder value) {
    long codePoint = 0;
    for (int at = start; at < start + digits; at++) {
      if (at == text.length() || !HexFormat.isHexDigit(text.charAt(at))) {
        throw new IllegalArgumentException(
            "the escape \\" + text.charAt(start - 1) + " needs " + digits + " hexadecimal digits");
      }
      codePoint = codePoint * 16 + HexFormat.fromHexDigit(text.charAt(at));
    }
    if (codePoint > Character.MAX_CODE_POINT) {
      throw new IllegalArgumentException("the escape \\U names no Unicode character");
    }
    value.appendCodePoint((int) codePoint);
    return start + digits;
  }

  private static int named(String text, int brace, StringBuilder value) {
    int close = text.indexOf('}', brace);
    if (!text.startsWith("{", brace) || close < 0) {
      throw new IllegalArgumentException("the escape \\N needs a character's name in braces");
    }
    value.appendCodePoint(Character.codePointOf(text.substring(brace + 1, close)));
    return close + 1;
  }
}
