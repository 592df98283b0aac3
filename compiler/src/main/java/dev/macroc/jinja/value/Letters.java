package dev.macroc.jinja.value;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.IntPredicate;

/** The methods of {@code str} that rest on Unicode's cases and classes. */
final class Letters {
  private Letters() {}

  static String capitalize(String text) {
    if (text.isEmpty()) {
      return text;
    }
    // The word is lowered whole, as a sigma's small form depends on its place in it.
    int first = text.codePointAt(0);
    int skipped = Character.toString(first).toLowerCase(Locale.ROOT).length();
    return titleCase(first) + text.toLowerCase(Locale.ROOT).substring(skipped);
  }

  static String title(String text) {
    StringBuilder out = new StringBuilder();
    for (int start = 0; start < text.length(); ) {
      boolean cased = isCased(text.codePointAt(start));
      int end = start;
      while (end < text.length() && isCased(text.codePointAt(end)) == cased) {
        end = text.offsetByCodePoints(end, 1);
      }
      out.append(cased ? capitalize(text.substring(start, end)) : text.substring(start, end));
      start = end;
    }
    return out.toString();
  }

  static String swapCase(String text) {
    StringBuilder out = new StringBuilder();
    for (String c : Text.characters(text)) {
      boolean upper = Character.isUpperCase(c.codePointAt(0));
      out.append(upper ? c.toLowerCase(Locale.ROOT) : c.toUpperCase(Locale.ROOT));
    }
    return out.toString();
  }

  static String caseFold(String text) {
    StringBuilder out = new StringBuilder();
    for (String c : Text.characters(text.toLowerCase(Locale.ROOT))) {
      out.append(c.equals("ı") ? c : c.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
    }
    return out.toString();
  }

  /** A letter such as ß has no single title form: it is the first of several capitals. */
  private static String titleCase(int c) {
    String upper = Character.toString(c).toUpperCase(Locale.ROOT);
    return Text.length(upper) == 1
        ? Character.toString(Character.toTitleCase(c))
        : upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT);
  }

  /** The methods whose names start with "is". */
  static boolean classify(String text, Args args) {
    return switch (args.function()) {
      case "isalnum" -> consistsOf(text, c -> Character.isLetter(c) || isNumeric(c));
      case "isalpha" -> consistsOf(text, Character::isLetter);
      case "isascii" -> text.chars().allMatch(c -> c < 0x80);
      case "isdecimal" -> consistsOf(text, Character::isDigit);
      case "isdigit" -> consistsOf(text, Letters::isDigit);
      case "isnumeric" -> consistsOf(text, Letters::isNumeric);
      case "isidentifier" -> isIdentifier(text);
      case "isprintable" -> text.codePoints().allMatch(Text::isPrintable);
      case "isspace" -> consistsOf(text, Text::isSpace);
      case "islower" -> consistsOf(casedPart(text), Character::isLowerCase);
      case "isupper" -> consistsOf(casedPart(text), Character::isUpperCase);
      case "istitle" -> isTitle(text);
      default -> throw Methods.undeclared(args);
    };
  }

  private static boolean consistsOf(String text, IntPredicate kind) {
    return !text.isEmpty() && text.codePoints().allMatch(kind);
  }

  private static String casedPart(String text) {
    int[] cased = text.codePoints().filter(Letters::isCased).toArray();
    return new String(cased, 0, cased.length);
  }

  private static boolean isCased(int c) {
    return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
  }

  private static boolean isTitle(String text) {
    boolean inWord = false;
    for (int c : text.codePoints().toArray()) {
      if (isCased(c) && Character.isLowerCase(c) != inWord) {
        return false;
      }
      inWord = isCased(c);
    }
    return !casedPart(text).isEmpty();
  }

  /** Decimal digits, and digits in other dress such as ² and ③. */
  private static boolean isDigit(int c) {
    return Character.isDigit(c)
        || (Character.getType(c) == Character.OTHER_NUMBER
            && Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC)
                .matches("\\(?\\d[.,)]?"));
  }

  static boolean isNumeric(int c) {
    int type = Character.getType(c);
    return Character.isDigit(c)
        || type == Character.OTHER_NUMBER
        || type == Character.LETTER_NUMBER
        || "零一二三四五六七八九十百千万萬億兆".indexOf(c) >= 0;
  }

  private static boolean isIdentifier(String text) {
    return consistsOf(
            text, c -> Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c))
        && (text.startsWith("_") || Character.isUnicodeIdentifierStart(text.codePointAt(0)));
  }
}
