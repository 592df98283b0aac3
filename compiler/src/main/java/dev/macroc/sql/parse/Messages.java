package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Words a syntax error: what was found, and the one or two things most likely meant. */
final class Messages implements GrammarConstants {
  private static final int LONGEST_QUOTE = 40;
  private static final int MOST_CHOICES = 3;

  /** Where many tokens could come next, the one that finishes the construct is named. */
  private static final List<Integer> FINISHERS = List.of(THEN, END, RPAREN, RBRACKET, RBRACE);

  private Messages() {}

  static String notAccepted(Syntax syntax, Dialect dialect) {
    return dialect + " does not accept " + syntax.description();
  }

  static String expected(String wanted, Token found, String sql) {
    return "expected " + wanted + ", found " + quote(found, sql);
  }

  static SyntaxError of(ParseException exception, StatementTokens tokens, String sql) {
    Token found = exception.token;
    if (found.kind == FAULT) {
      return at(found, found.text);
    }
    Optional<Token> unclosed = tokens.unclosed();
    if (found.kind == EOF && unclosed.isPresent()) {
      return at(unclosed.get(), "this '" + unclosed.get().text + "' is never closed");
    }
    if (tokens.isStray(found)) {
      return at(found, "this '" + found.text + "' closes nothing");
    }
    String message = exception.getMessage();
    // The end has no characters of its own to point at.
    return at(
        found.kind == EOF ? tokens.last() : found,
        message != null ? message : unexpected(found, exception.expected, sql));
  }

  private static String unexpected(Token found, Set<Integer> expected, String sql) {
    if (expected.contains(EOF) || expected.isEmpty()) {
      return "unexpected " + quote(found, sql);
    }
    if (expected.size() <= MOST_CHOICES) {
      String choices =
          expected.stream().map(Vocabulary::describe).collect(Collectors.joining(" or "));
      return expected(choices, found, sql);
    }
    return FINISHERS.stream()
        .filter(expected::contains)
        .findFirst()
        .map(kind -> expected(Vocabulary.describe(kind), found, sql))
        .orElseGet(() -> "unexpected " + quote(found, sql));
  }

  private static String quote(Token token, String sql) {
    if (token.kind == EOF) {
      return Vocabulary.describe(EOF);
    }
    String written = sql.substring(token.start, token.end);
    String line = written.lines().findFirst().orElse("");
    String shown = line.substring(0, Math.min(line.length(), LONGEST_QUOTE));
    String text = shown.length() < written.length() ? shown + "..." : shown;
    return token.kind == STRING || token.kind == QUOTED_NAME ? text : "'" + text + "'";
  }

  private static SyntaxError at(Token token, String message) {
    return new SyntaxError(token.start, token.end, message);
  }
}
