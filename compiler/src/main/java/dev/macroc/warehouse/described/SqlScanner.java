package dev.macroc.warehouse.described;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.described.SqlText.Kind;
import dev.macroc.warehouse.described.SqlText.Token;
import org.jspecify.annotations.Nullable;

/** Cuts SQL into words, quoted texts and symbols. What is left open runs to the end. */
final class SqlScanner {
  private final Dialect dialect;
  private final String sql;
  private final boolean backticks;
  private int at;

  SqlScanner(Dialect dialect, String sql) {
    this.dialect = dialect;
    this.sql = sql;
    this.backticks = dialect == Dialect.BIGQUERY || dialect == Dialect.SPARK;
  }

  /** The next token, or null from the end onwards. */
  @Nullable Token next() {
    skipSpaceAndComments();
    if (at >= sql.length()) {
      return null;
    }
    int start = at;
    char c = sql.charAt(at);
    if (c == '\'' || (c == '"' && backticks)) {
      return quoted(Kind.STRING, hasBackslashEscapes());
    }
    if (c == '"' || c == '`') {
      return quoted(Kind.QUOTED_NAME, false);
    }
    if (c == '$' && !backticks) {
      int tagEnd = wordEnd(at + 1, false);
      if (sql.startsWith("$", tagEnd)) {
        return between(sql.substring(at, tagEnd + 1));
      }
    }
    at = Math.max(wordEnd(at, true), at + 1);
    return new Token(
        isWordPart(c) ? Kind.WORD : Kind.SYMBOL,
        SqlText.lower(sql.substring(start, at)),
        start,
        at);
  }

  private boolean hasBackslashEscapes() {
    boolean prefixed =
        at > 0
            && Character.toLowerCase(sql.charAt(at - 1)) == 'e'
            && (at == 1 || !isWordPart(sql.charAt(at - 2)));
    return prefixed || (dialect != Dialect.DUCKDB && dialect != Dialect.POSTGRES);
  }

  private int wordEnd(int from, boolean withDollars) {
    int end = from;
    while (end < sql.length()
        && (isWordPart(sql.charAt(end)) || (withDollars && end > from && sql.charAt(end) == '$'))) {
      end++;
    }
    return end;
  }

  private static boolean isWordPart(char c) {
    return c == '_' || Character.isLetterOrDigit(c) || Character.isSurrogate(c);
  }

  private Token quoted(Kind kind, boolean backslashes) {
    String quote = sql.substring(at, at + 1);
    if (dialect == Dialect.BIGQUERY && sql.startsWith(quote.repeat(3), at)) {
      return between(quote.repeat(3));
    }
    int start = at++;
    StringBuilder value = new StringBuilder();
    while (at < sql.length()) {
      char c = sql.charAt(at++);
      if (backslashes && c == '\\' && at < sql.length()) {
        value.append(c).append(sql.charAt(at++));
      } else if (c != quote.charAt(0)) {
        value.append(c);
      } else if (sql.startsWith(quote, at)) {
        value.append(sql.charAt(at++));
      } else {
        break;
      }
    }
    return new Token(kind, value.toString(), start, at);
  }

  private Token between(String delimiter) {
    int start = at;
    skipPast(delimiter, delimiter.length());
    return new Token(Kind.STRING, sql.substring(start, at), start, at);
  }

  private void skipSpaceAndComments() {
    while (at < sql.length()) {
      if (Character.isWhitespace(sql.charAt(at))) {
        at++;
      } else if (sql.startsWith("--", at)
          || (dialect == Dialect.SNOWFLAKE && sql.startsWith("//", at))
          || (dialect == Dialect.BIGQUERY && sql.startsWith("#", at))) {
        skipPast("\n", 1);
      } else if (sql.startsWith("/*", at)) {
        skipBlockComment();
      } else {
        return;
      }
    }
  }

  private void skipBlockComment() {
    boolean nests = dialect != Dialect.SNOWFLAKE && dialect != Dialect.BIGQUERY;
    int depth = 0;
    do {
      int change =
          sql.startsWith("*/", at) ? -1 : sql.startsWith("/*", at) && (nests || depth == 0) ? 1 : 0;
      depth += change;
      at += change == 0 ? 1 : 2;
    } while (depth > 0 && at < sql.length());
  }

  private void skipPast(String end, int opening) {
    int found = sql.indexOf(end, at + opening);
    at = found < 0 ? sql.length() : found + end.length();
  }
}
