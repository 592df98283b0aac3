package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import java.util.ArrayList;
import java.util.List;

/**
 * A token, for those who need only the words of a text. Scanning takes any text, and loads no
 * grammar.
 *
 * @param value a bare word in lower case, a quoted name or string without its quotes, or a symbol
 */
public record Lexeme(Kind kind, String value, int start, int end) {
  public enum Kind {
    WORD,
    QUOTED_NAME,
    STRING,
    OTHER
  }

  /** The tokens of a text, without its comments. */
  public static List<Lexeme> scan(String sql, Dialect dialect) {
    List<Lexeme> lexemes = new ArrayList<>();
    Lexer lexer = new Lexer(sql, dialect);
    for (Token token = lexer.next(); token.kind != GrammarConstants.EOF; token = lexer.next()) {
      lexemes.add(
          switch (token.kind) {
            case GrammarConstants.QUOTED_NAME ->
                new Lexeme(Kind.QUOTED_NAME, token.text, token.start, token.end);
            case GrammarConstants.STRING ->
                new Lexeme(Kind.STRING, token.text, token.start, token.end);
            default ->
                token.isWord()
                    ? new Lexeme(Kind.WORD, token.word, token.start, token.end)
                    : new Lexeme(
                        Kind.OTHER, sql.substring(token.start, token.end), token.start, token.end);
          });
    }
    return lexemes;
  }

  public boolean isName() {
    return kind == Kind.WORD || kind == Kind.QUOTED_NAME;
  }

  /** A text that is equal for two tokens only if they mean the same. */
  public String spelling() {
    return kind == Kind.STRING ? "'" + value : kind == Kind.QUOTED_NAME ? "\"" + value : value;
  }
}
