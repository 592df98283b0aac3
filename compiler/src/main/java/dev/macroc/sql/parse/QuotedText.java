package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;
import java.util.Locale;

/**
 * Reads strings and quoted names. A token of the kind {@code STRING} holds its exact value. One
 * whose value would take more than the common escapes to work out, or that is not text at all, is
 * an {@code ENCODED_STRING} and holds what was written.
 */
final class QuotedText implements GrammarConstants {
  /** The escapes that mean the same wherever backslashes escape, and what each stands for. */
  private static final String ESCAPES = "\\'\"nrt";

  private static final String ESCAPED = "\\'\"\n\r\t";

  private final String sql;
  private final Dialect dialect;

  QuotedText(String sql, Dialect dialect) {
    this.sql = sql;
    this.dialect = dialect;
  }

  /** Whether the letters from {@code start} belong to a string that opens at {@code quote}. */
  boolean isPrefix(int start, int quote) {
    if (quote - start > 2 || !opensString(quote)) {
      return false;
    }
    return switch (prefix(start, quote)) {
      case "e", "n", "u&" -> Syntax.ESCAPE_STRINGS.isIn(dialect);
      case "r", "rb", "br" -> Syntax.RAW_STRINGS.isIn(dialect);
      case "b", "x" -> true;
      default -> false;
    };
  }

  /** The string or name that opens at {@code quote}, after any prefix from {@code start}. */
  Token read(int start, int quote) {
    return opensString(quote) ? string(start, quote) : name(start);
  }

  /** The string whose opening {@code $tag$} runs from {@code start} to {@code body}. */
  Token readDollars(int start, int body) {
    String tag = sql.substring(start, body);
    int close = sql.indexOf(tag, body);
    return close < 0
        ? unclosed(start, "string")
        : new Token(STRING, start, close + tag.length(), sql.substring(body, close));
  }

  private boolean opensString(int quote) {
    return sql.startsWith("'", quote)
        || (sql.startsWith("\"", quote) && Syntax.DOUBLE_QUOTED_STRINGS.isIn(dialect));
  }

  private Token string(int start, int quote) {
    String prefix = prefix(start, quote);
    boolean raw = prefix.contains("r");
    boolean escapes =
        raw
            ? dialect == Dialect.BIGQUERY
            : prefix.equals("e") || Syntax.BACKSLASH_ESCAPES.isIn(dialect);
    boolean exact = prefix.isEmpty() || prefix.equals("e") || prefix.equals("r");
    String mark = sql.substring(quote, quote + 1);
    boolean triple = Syntax.TRIPLE_QUOTES.isIn(dialect) && sql.startsWith(mark.repeat(3), quote);
    String delimiter = triple ? mark.repeat(3) : mark;
    var value = new StringBuilder();
    for (int i = quote + delimiter.length(); i < sql.length(); i++) {
      char c = sql.charAt(i);
      if (c == '\\' && escapes && i + 1 < sql.length()) {
        char escaped = sql.charAt(++i);
        int known = ESCAPES.indexOf(escaped);
        exact &= raw || known >= 0;
        if (raw || known < 0) {
          value.append(c).append(escaped);
        } else {
          value.append(ESCAPED.charAt(known));
        }
      } else if (c == '\n' && !triple && !Syntax.MULTILINE_STRINGS.isIn(dialect)) {
        return new Token(FAULT, start, i, "this string is not closed on its line");
      } else if (!sql.startsWith(delimiter, i)) {
        value.append(c);
      } else if (triple || !sql.startsWith(mark, i + 1)) {
        int end = i + delimiter.length();
        return exact
            ? new Token(STRING, start, end, value.toString())
            : new Token(ENCODED_STRING, start, end, sql.substring(start, end));
      } else if (Syntax.DOUBLED_QUOTES.isIn(dialect)) {
        // Spark read 'a''b' as two strings in a row until version 4.
        exact &= dialect != Dialect.SPARK;
        value.append(sql.charAt(++i));
      } else {
        return new Token(FAULT, i, i + 2, Messages.notAccepted(Syntax.DOUBLED_QUOTES, dialect));
      }
    }
    return unclosed(start, "string");
  }

  private Token name(int start) {
    char quote = sql.charAt(start);
    var name = new StringBuilder();
    for (int i = start + 1; i < sql.length(); i++) {
      char c = sql.charAt(i);
      boolean hasNext = i + 1 < sql.length();
      boolean escape = c == '\\' && dialect == Dialect.BIGQUERY;
      if (hasNext && (escape || (c == quote && sql.charAt(i + 1) == quote))) {
        name.append(sql.charAt(++i));
      } else if (c != quote) {
        name.append(c);
      } else if (quote == '`' && !Syntax.BACKTICK_NAMES.isIn(dialect)) {
        return new Token(FAULT, start, i + 1, Messages.notAccepted(Syntax.BACKTICK_NAMES, dialect));
      } else if (name.isEmpty()) {
        return new Token(FAULT, start, i + 1, "a quoted name cannot be empty");
      } else {
        return new Token(QUOTED_NAME, start, i + 1, name.toString());
      }
    }
    return unclosed(start, "quoted name");
  }

  private String prefix(int start, int quote) {
    return sql.substring(start, quote).toLowerCase(Locale.ROOT);
  }

  private Token unclosed(int start, String what) {
    return new Token(FAULT, start, sql.length(), "this " + what + " is never closed");
  }
}
