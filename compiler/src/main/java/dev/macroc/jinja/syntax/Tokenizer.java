package dev.macroc.jinja.syntax;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.jinja.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** Reads the tokens between one pair of delimiters. */
final class Tokenizer {
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  private final SourceFile file;
  private final Delimiters source;
  private final int open;
  private final String closer;
  private int position;

  /** Inside brackets a closing delimiter is just operators, as at the end of nested dicts. */
  private final List<Token> openBrackets = new ArrayList<>();

  Tokenizer(SourceFile file, Delimiters source, int open, String closer) {
    this.file = file;
    this.source = source;
    this.open = open;
    this.closer = closer;
    position = source.afterSign(open + 2);
  }

  Token next() {
    Token token = tokenAt(source.afterSpace(position));
    position = token.end();
    return token;
  }

  private Token tokenAt(int at) {
    if (at >= source.end()) {
      throw source.neverClosed(file, open);
    }
    char c = source.charAt(at);
    int unsigned = c == '-' || (c == '+' && closer.equals("%}")) ? at + 1 : at;
    if (openBrackets.isEmpty() && source.has(closer, unsigned)) {
      return token(Kind.END, at, unsigned + 2);
    }
    if (c == '\'' || c == '"') {
      return string(at);
    }
    if (c >= '0' && c <= '9') {
      return number(at);
    }
    int codePoint = source.text().codePointAt(at);
    return c == '_' || Character.isUnicodeIdentifierStart(codePoint) ? name(at) : operator(at);
  }

  private Token string(int start) {
    int end = source.afterString(start);
    if (end < 0) {
      throw source.neverClosed(file, start);
    }
    return token(Kind.STRING, start, end);
  }

  private Token name(int start) {
    int at = start;
    while (at < source.end()) {
      int c = source.text().codePointAt(at);
      if (!Character.isUnicodeIdentifierPart(c) || Character.isIdentifierIgnorable(c)) {
        break;
      }
      at += Character.charCount(c);
    }
    return token(Kind.NAME, start, at);
  }

  private Token number(int start) {
    int whole = afterDigits(start, 10);
    // After a dot, as in `pairs.0.1`, digits are an index.
    int real = source.charAt(start - 1) == '.' ? whole : afterExponent(afterFraction(whole));
    if (real > whole) {
      return token(Kind.FLOAT, start, real);
    }
    if (source.charAt(start) != '0') {
      return token(Kind.INTEGER, start, whole);
    }
    int radix = Literals.radix(source.charAt(start + 1));
    int prefixed = radix == 10 ? start : afterDigits(start + 2, radix);
    return token(Kind.INTEGER, start, prefixed > start + 2 ? prefixed : afterDigits(start, 1));
  }

  private int afterFraction(int at) {
    return source.charAt(at) == '.' && isDigit(at + 1, 10) ? afterDigits(at + 1, 10) : at;
  }

  private int afterExponent(int at) {
    int digits = source.afterSign(at + 1);
    boolean marked = source.charAt(at) == 'e' || source.charAt(at) == 'E';
    return marked && isDigit(digits, 10) ? afterDigits(digits, 10) : at;
  }

  /** Skips digits below {@code radix}, each of which may follow one underscore. */
  private int afterDigits(int from, int radix) {
    int at = from;
    while (isDigit(at, radix) || (source.charAt(at) == '_' && isDigit(at + 1, radix))) {
      at++;
    }
    return at;
  }

  private boolean isDigit(int at, int radix) {
    int digit = source.charAt(at) < 0x80 ? Character.digit(source.charAt(at), 16) : -1;
    return digit >= 0 && digit < radix;
  }

  private Token operator(int at) {
    char c = source.charAt(at);
    char next = source.charAt(at + 1);
    if ((next == '=' && "=!<>".indexOf(c) >= 0) || (next == c && (c == '*' || c == '/'))) {
      return token(Kind.OPERATOR, at, at + 2);
    }
    Token token = token(Kind.OPERATOR, at, source.text().offsetByCodePoints(at, 1));
    if (OPENING.indexOf(c) >= 0) {
      openBrackets.add(token);
    } else if (CLOSING.indexOf(c) >= 0) {
      close(token);
    } else if ("+-*/%~<>=.:|,;".indexOf(c) < 0) {
      throw unexpected(token, "");
    }
    return token;
  }

  private void close(Token bracket) {
    if (openBrackets.isEmpty()) {
      throw unexpected(bracket, "");
    }
    Token opening = openBrackets.remove(openBrackets.size() - 1);
    char wanted = CLOSING.charAt(OPENING.indexOf(opening.text()));
    if (bracket.text().charAt(0) != wanted) {
      int line = file.lineOf(opening.start());
      throw unexpected(
          bracket, ": the '" + opening.text() + "' on line " + line + " needs a '" + wanted + "'");
    }
  }

  private Fault unexpected(Token token, String reason) {
    Diagnostic error =
        Diagnostic.error(Tokens.SYNTAX, "unexpected '" + token.text() + "'" + reason)
            .at(file.span(token.start(), token.end()));
    return switch (token.text()) {
      case "&", "!" -> error.note("Jinja's logical operators are 'and', 'or' and 'not'").fault();
      case "?" -> error.note("Jinja's conditional is written 'a if condition else b'").fault();
      default -> error.fault();
    };
  }

  private Token token(Kind kind, int start, int end) {
    return new Token(kind, source.text().substring(start, end), start);
  }
}
