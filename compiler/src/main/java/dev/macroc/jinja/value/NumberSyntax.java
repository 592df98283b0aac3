package dev.macroc.jinja.value;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text that Python's {@code int} and {@code float} accept. */
final class NumberSyntax {
  private static final Pattern REAL =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)(e[+-]?\\d++)?");
  private static final Pattern DIGIT_SEPARATOR = Pattern.compile("(?<=\\d)_(?=\\d)");

  private NumberSyntax() {}

  static @Nullable Object integer(String text, int base, int maxDigits) {
    if (base != 0 && (base < Character.MIN_RADIX || base > Character.MAX_RADIX)) {
      return null;
    }
    String digits = normalised(text);
    boolean negative = digits.startsWith("-");
    if (negative || digits.startsWith("+")) {
      digits = digits.substring(1);
    }
    int prefixed = prefixedBase(digits);
    int radix = base;
    if (prefixed != 0 && (base == 0 || base == prefixed)) {
      radix = prefixed;
      digits = digits.substring(digits.startsWith("_", 2) ? 3 : 2);
    } else if (base == 0) {
      if (digits.startsWith("0") && !digits.matches("[0_]+")) {
        return null;
      }
      radix = 10;
    }
    if (digits.startsWith("_") || digits.endsWith("_") || digits.contains("__")) {
      return null;
    }
    digits = digits.replace("_", "");
    if (digits.isEmpty() || digits.length() > maxDigits) {
      return null;
    }
    for (int i = 0; i < digits.length(); i++) {
      if (digits.charAt(i) > 'z' || Character.digit(digits.charAt(i), radix) < 0) {
        return null;
      }
    }
    BigInteger magnitude = new BigInteger(digits, radix);
    return Numbers.integer(negative ? magnitude.negate() : magnitude);
  }

  static @Nullable Double real(String text) {
    String plain = DIGIT_SEPARATOR.matcher(normalised(text)).replaceAll("");
    return switch (plain) {
      case "nan", "+nan", "-nan" -> Double.NaN;
      case "inf", "+inf", "infinity", "+infinity" -> Double.POSITIVE_INFINITY;
      case "-inf", "-infinity" -> Double.NEGATIVE_INFINITY;
      default -> REAL.matcher(plain).matches() ? Double.valueOf(plain) : null;
    };
  }

  private static int prefixedBase(String digits) {
    return digits.startsWith("0x")
        ? 16
        : digits.startsWith("0o") ? 8 : digits.startsWith("0b") ? 2 : 0;
  }

  /** Stripped and in lower case, with the digits of every script as ASCII. */
  private static String normalised(String text) {
    char[] chars = Text.strip(text).toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isDigit(chars[i])) {
        chars[i] = Character.forDigit(Character.digit(chars[i], 10), 10);
      }
    }
    return new String(chars);
  }
}
