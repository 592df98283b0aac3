package dev.macroc.jinja.syntax;

/** A word of an expression or a tag, with its text as written and its offset in the file. */
public record Token(Kind kind, String text, int start) {
  /** The classes of token. {@code END} is the closing delimiter. */
  public enum Kind {
    NAME,
    STRING,
    INTEGER,
    FLOAT,
    OPERATOR,
    END
  }

  public int end() {
    return start + text.length();
  }

  /** Whether this is the given name or operator. A string's text has quotes, so it never is. */
  public boolean is(String word) {
    return text.equals(word);
  }
}
