package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Syntax;

/** What every production needs: the tokens ahead, the dialect's consent, and ways to fail. */
abstract class TokenCursor implements GrammarConstants {
  String sql = "";
  Dialect dialect = Dialect.DUCKDB;
  private int depth;

  /** Stands in for a constructor: those that JavaCC writes pass nothing up. */
  final void start(String sql, Dialect dialect) {
    this.sql = sql;
    this.dialect = dialect;
  }

  /** The token read last. */
  abstract Token last();

  /** Reads one token. */
  abstract Token getNextToken();

  final Token next() {
    return last().next;
  }

  final Token second() {
    return last().next.next;
  }

  final boolean at(int kind) {
    return next().kind == kind;
  }

  final boolean at(int kind, int secondKind) {
    return at(kind) && second().kind == secondKind;
  }

  final boolean at(String word) {
    return next().is(word);
  }

  final boolean has(Syntax syntax) {
    return syntax.isIn(dialect);
  }

  /** Fails at the token read last, unless the dialect has this syntax. */
  final void require(Syntax syntax) {
    require(syntax, last());
  }

  final void require(Syntax syntax, Token token) {
    if (!has(syntax)) {
      throw new ParseException(token, Messages.notAccepted(syntax, dialect));
    }
  }

  final ParseException expected(String wanted) {
    return new ParseException(next(), Messages.expected(wanted, next(), sql));
  }

  final void descend() {
    if (++depth > SqlScript.MAX_NESTING) {
      throw new ParseException(
          next(), "nested more than " + SqlScript.MAX_NESTING + " levels deep");
    }
  }

  final void ascend() {
    depth--;
  }

  /** Passes one token, or the whole group that it opens. Only lexical faults are noticed. */
  final void skip() {
    Token first = next();
    if (atGroupEnd()) {
      throw new ParseException(first, null);
    }
    boolean opens = first.kind == LPAREN || first.kind == LBRACKET || first.kind == LBRACE;
    Token end = opens ? first.closer : first;
    Token token;
    do {
      token = getNextToken();
      if (token.kind == FAULT || token.kind == EOF) {
        throw new ParseException(token, null);
      }
    } while (!token.equals(end));
  }

  /** Passes everything up to the end of the statement or of the enclosing brackets. */
  final void skipRest() {
    while (!atGroupEnd()) {
      skip();
    }
  }

  /** Passes the rest of one item in a list. */
  final void skipItem() {
    while (!atGroupEnd() && !at(COMMA)) {
      skip();
    }
  }

  final boolean atGroupEnd() {
    return endsGroup(next());
  }

  static boolean endsGroup(Token token) {
    return switch (token.kind) {
      case EOF, RPAREN, RBRACKET, RBRACE -> true;
      default -> false;
    };
  }
}
