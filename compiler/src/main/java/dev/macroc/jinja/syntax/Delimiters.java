package dev.macroc.jinja.syntax;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.value.Text;

/**
 * Finds delimiters, white space and quoted strings in a region of text. A search gives an offset in
 * the whole text, or -1.
 */
public record Delimiters(String text, int end) {
  /** The character at {@code at}, or NUL past the end of the region. */
  public char charAt(int at) {
    return at < end ? text.charAt(at) : '\0';
  }

  public boolean has(String word, int at) {
    return at + word.length() <= end && text.startsWith(word, at);
  }

  public int find(String word, int from) {
    int at = text.indexOf(word, from);
    return at + word.length() <= end ? at : -1;
  }

  /** The next opening delimiter of an expression, a tag or a comment. */
  public int opener(int from) {
    for (int at = find("{", from); at >= 0; at = find("{", at + 1)) {
      char next = charAt(at + 1);
      if (next == '{' || next == '%' || next == '#') {
        return at;
      }
    }
    return -1;
  }

  /** The offset after the string whose opening quote is at {@code quote}. */
  public int afterString(int quote) {
    char mark = text.charAt(quote);
    for (int at = quote + 1; at < end; at++) {
      char c = text.charAt(at);
      if (c == mark) {
        return at + 1;
      }
      if (c == '\\') {
        at++;
      }
    }
    return -1;
  }

  /** The offset after the tag that opens at {@code open}, if it holds {@code word} alone. */
  public int afterBareTag(int open, String word) {
    int at = afterSpace(afterSign(open + 2));
    if (!has(word, at)) {
      return -1;
    }
    at = afterSign(afterSpace(at + word.length()));
    return has("%}", at) ? at + 2 : -1;
  }

  /** The next {@code endraw} tag. */
  public int endOfRaw(int from) {
    int at = find("{%", from);
    while (at >= 0 && afterBareTag(at, "endraw") < 0) {
      at = find("{%", at + 2);
    }
    return at;
  }

  /** Skips a white-space control sign. */
  public int afterSign(int at) {
    return charAt(at) == '-' || charAt(at) == '+' ? at + 1 : at;
  }

  public int afterSpace(int from) {
    int at = from;
    while (Text.isSpace(charAt(at))) {
      at++;
    }
    return at;
  }

  /** Where the text after {@code from} ends, once the delimiter at {@code open} has trimmed it. */
  public int beforeTrim(int from, int open) {
    int at = open;
    while (charAt(open + 2) == '-' && at > from && Text.isSpace(charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** Where text resumes after the closing delimiter that ends at {@code close}. */
  public int afterTrim(int close) {
    return charAt(close - 3) == '-' ? afterSpace(close) : close;
  }

  /** The fault for the opening delimiter or quote at {@code open}. */
  public Fault neverClosed(SourceFile file, int open) {
    if (charAt(open) != '{') {
      return Tokens.error(file.span(open, open + 1), "this string is never closed");
    }
    char kind = charAt(open + 1);
    String closer = (kind == '{' ? '}' : kind) + "}";
    return Tokens.error(
        file.span(open, open + 2), "this '{" + kind + "' is never closed with '" + closer + "'");
  }
}
