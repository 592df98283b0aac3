package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Links the tokens of one statement, pairs its brackets, and marks the parentheses that hold a
 * query. That mark is what lets the grammar tell {@code ((select 1) + 1)} from {@code ((select 1)
 * union select 2)} without scanning ahead.
 */
final class StatementTokens implements GrammarConstants {
  private final Token head = new Token();
  private final Deque<Token> open = new ArrayDeque<>();
  private final Dialect dialect;
  private Token last = head;
  private @Nullable Token stray;
  private boolean endsText;

  /** Reads up to the next semicolon outside brackets. */
  StatementTokens(Lexer lexer, Dialect dialect) {
    this.dialect = dialect;
    Token token = lexer.next();
    while (token.kind != EOF && (token.kind != SEMICOLON || !open.isEmpty())) {
      add(token);
      token = lexer.next();
    }
    endsText = token.kind == EOF;
    last.next = new Token(EOF, last.end, last.end, "");
    for (Token unclosed : open) {
      mark(unclosed);
    }
  }

  /** An empty token, whose next is the statement's first. */
  Token head() {
    return head;
  }

  Token last() {
    return last;
  }

  boolean isEmpty() {
    return head.next.kind == EOF;
  }

  boolean endsText() {
    return endsText;
  }

  /** The innermost bracket that is never closed. */
  Optional<Token> unclosed() {
    return Optional.ofNullable(open.peek());
  }

  /** Whether {@code token} closes a bracket that was never opened. */
  boolean isStray(Token token) {
    return token.equals(stray);
  }

  private void add(Token token) {
    last.next = token;
    last = token;
    switch (token.kind) {
      case LPAREN, LBRACKET, LBRACE -> open.push(token);
      case RPAREN -> close(LPAREN);
      case RBRACKET -> close(LBRACKET);
      case RBRACE -> close(LBRACE);
      default -> {}
    }
  }

  private void close(int openingKind) {
    if (!open.isEmpty() && open.peek().kind == openingKind) {
      Token opener = open.pop();
      opener.closer = last;
      mark(opener);
    } else if (stray == null && open.isEmpty()) {
      stray = last;
    }
  }

  private void mark(Token opener) {
    Token first = opener.next;
    opener.enclosesQuery =
        opener.kind == LPAREN
            && (first.enclosesQuery
                ? first.closer == null || continuesQuery(first.afterGroup())
                : startsQuery(first, dialect));
  }

  /** Whether {@code token} is a word that opens a query. */
  static boolean startsQuery(Token token, Dialect dialect) {
    return switch (token.kind) {
      case SELECT -> true;
      case WITH -> token.next.kind != LPAREN;
      case FROM, TABLE -> token.next.isLabel() || token.next.kind == STRING || opensRows(token);
      case VALUES ->
          token.next.kind == LPAREN
              || (Syntax.BARE_VALUES.isIn(dialect)
                  && (token.next.kind == NUMBER || token.next.kind == STRING));
      case PIVOT, UNPIVOT, PIVOT_WIDER, PIVOT_LONGER, DESCRIBE, SHOW, SUMMARIZE ->
          Syntax.DESCRIBING_QUERY.isIn(dialect);
      default -> false;
    };
  }

  /** {@code from (...)} is a query, but Snowflake's {@code table(...)} is a table. */
  private static boolean opensRows(Token token) {
    return token.kind == FROM && token.next.kind == LPAREN;
  }

  private static boolean continuesQuery(Token token) {
    return switch (token.kind) {
      case RPAREN, EOF, UNION, EXCEPT, INTERSECT, ORDER, LIMIT, OFFSET, FETCH, PIPE -> true;
      case MINUS_ -> token.next.kind == SELECT || token.next.enclosesQuery;
      default -> false;
    };
  }
}
