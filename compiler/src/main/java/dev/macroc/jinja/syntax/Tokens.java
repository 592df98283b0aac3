package dev.macroc.jinja.syntax;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Token.Kind;
import java.util.List;

/** A cursor over the tokens of one expression or tag. It stops at the closing delimiter. */
public final class Tokens {
  /** The code of every diagnostic about the form of a template. */
  public static final String SYNTAX = "jinja-syntax";

  private final SourceFile file;
  private final Token[] tokens;
  private int index;

  public Tokens(SourceFile file, List<Token> tokens) {
    this.file = file;
    this.tokens = tokens.toArray(new Token[0]);
  }

  /** The tokens of a tag that follow its name. */
  public static Tokens afterName(Piece.Tag tag) {
    Tokens tokens = new Tokens(tag.span().file(), tag.tokens());
    tokens.next();
    return tokens;
  }

  public static Fault error(Span place, String message) {
    return Diagnostic.error(SYNTAX, message).at(place).fault();
  }

  public Token current() {
    return tokens[index];
  }

  /** The token after the current one. */
  public Token peek() {
    return tokens[Math.min(index + 1, tokens.length - 1)];
  }

  public Token next() {
    Token token = current();
    if (token.kind() != Kind.END) {
      index++;
    }
    return token;
  }

  public boolean at(String word) {
    return current().is(word);
  }

  public boolean at(Kind kind) {
    return current().kind() == kind;
  }

  /** Moves past {@code word} if it comes next, and says whether it did. */
  public boolean skip(String word) {
    boolean found = at(word);
    if (found) {
      index++;
    }
    return found;
  }

  public void expect(String word) {
    if (!skip(word)) {
      throw expected("'" + word + "'");
    }
  }

  public Token expectName() {
    if (!at(Kind.NAME)) {
      throw expected("a name");
    }
    return next();
  }

  public void expectEnd() {
    if (!at(Kind.END)) {
      throw expected("'" + tokens[tokens.length - 1].text() + "'");
    }
  }

  /** Reads a string, integer or float token. */
  public Object literal() {
    Token token = next();
    try {
      return Literals.valueOf(token);
    } catch (IllegalArgumentException e) {
      throw error(spanOf(token), String.valueOf(e.getMessage()));
    }
  }

  public Fault expected(String wanted) {
    String found = at(Kind.STRING) ? "a string" : "'" + current().text() + "'";
    return error(spanOf(current()), "expected " + wanted + ", but found " + found);
  }

  public Span spanOf(Token token) {
    return file.span(token.start(), token.end());
  }

  /** From {@code start} to the end of the last token read. */
  public Span spanFrom(int start) {
    return file.span(start, tokens[index - 1].end());
  }
}
