package dev.macroc.sql.parse;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The token kind of each symbol and keyword that the grammar names. */
final class Vocabulary implements GrammarConstants {
  private static final Map<String, Integer> SYMBOLS =
      Map.ofEntries(
          Map.entry("(", LPAREN),
          Map.entry(")", RPAREN),
          Map.entry("[", LBRACKET),
          Map.entry("]", RBRACKET),
          Map.entry("{", LBRACE),
          Map.entry("}", RBRACE),
          Map.entry(",", COMMA),
          Map.entry(".", DOT),
          Map.entry(";", SEMICOLON),
          Map.entry(":", COLON),
          Map.entry("::", DOUBLE_COLON),
          Map.entry(":=", COLON_EQ),
          Map.entry("=>", FAT_ARROW),
          Map.entry("->", ARROW),
          Map.entry("|>", PIPE),
          Map.entry("=", EQ),
          Map.entry("<", LT),
          Map.entry(">", GT),
          Map.entry("+", PLUS),
          Map.entry("-", MINUS),
          Map.entry("*", STAR),
          Map.entry("^", CARET),
          Map.entry("|", VERTICAL_BAR),
          Map.entry("?", HOOK),
          Map.entry("$", DOLLAR));

  private static final Map<String, Integer> KEYWORDS = new HashMap<>();

  static {
    // The grammar lists the other kinds first, so every kind after FAULT is a keyword.
    for (int kind = FAULT + 1; kind < tokenImage.length; kind++) {
      KEYWORDS.put(keyword(kind).toLowerCase(Locale.ROOT), kind);
    }
  }

  private Vocabulary() {}

  /** The words of a text block. */
  static Set<String> words(String text) {
    return Set.of(text.strip().replace('\n', ' ').split(" "));
  }

  static int kindOfSymbol(String symbol) {
    return SYMBOLS.getOrDefault(symbol, SYMBOL);
  }

  static int kindOfWord(String lowerCaseWord) {
    return KEYWORDS.getOrDefault(lowerCaseWord, IDENTIFIER);
  }

  /** How a message refers to a kind of token. */
  static String describe(int kind) {
    for (var symbol : SYMBOLS.entrySet()) {
      if (symbol.getValue() == kind) {
        return "'" + symbol.getKey() + "'";
      }
    }
    return switch (kind) {
      case EOF -> "the end of the statement";
      case STRING -> "a string";
      case NUMBER -> "a number";
      default -> keyword(kind);
    };
  }

  /** A kind's name ends in an underscore where the plain keyword means something to JavaCC. */
  private static String keyword(int kind) {
    String image = tokenImage[kind];
    return image.substring(1, image.length() - (image.endsWith("_>") ? 2 : 1));
  }
}
