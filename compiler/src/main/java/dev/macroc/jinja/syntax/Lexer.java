package dev.macroc.jinja.syntax;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.List;

/** Cuts a template into pieces. Comments, raw blocks and white-space control end here. */
public final class Lexer {
  /** Keeps a parsed template to a small part of the heap. A run of text counts as one token. */
  private static final int MAX_TOKENS = 500_000;

  private final SourceFile file;
  private final Delimiters source;
  private final List<Piece> pieces = new ArrayList<>();
  private int tokenCount;

  private Lexer(Span span) {
    file = span.file();
    source = new Delimiters(file.text(), beforeLastLineEnd(span));
  }

  public static List<Piece> lex(Span span) {
    return new Lexer(span).piecesFrom(span.start());
  }

  /** Jinja2 drops one line end from the end of a template. */
  private static int beforeLastLineEnd(Span span) {
    String text = span.file().text();
    int end = span.end();
    if (end > span.start() && text.charAt(end - 1) == '\n') {
      end--;
    }
    return end > span.start() && text.charAt(end - 1) == '\r' ? end - 1 : end;
  }

  private List<Piece> piecesFrom(int start) {
    int at = start;
    for (int open = source.opener(at); open >= 0; open = source.opener(at)) {
      text(at, source.beforeTrim(at, open));
      at =
          switch (source.charAt(open + 1)) {
            case '#' -> comment(open);
            case '{' -> output(open);
            default -> tagOrRaw(open);
          };
    }
    text(at, source.end());
    return pieces;
  }

  private int comment(int open) {
    int content = source.afterSign(open + 2);
    if (content == source.end()) {
      return content; // Jinja2 overlooks an opener that is the last thing in a template.
    }
    int close = source.find("#}", content);
    if (close < 0) {
      throw source.neverClosed(file, open);
    }
    return close > content ? source.afterTrim(close + 2) : close + 2;
  }

  private int output(int open) {
    List<Token> tokens = tokens(open, "}}");
    int end = tokens.get(tokens.size() - 1).end();
    pieces.add(new Piece.Output(file.span(open, end), tokens));
    return source.afterTrim(end);
  }

  private int tagOrRaw(int open) {
    int afterRaw = source.afterBareTag(open, "raw");
    if (afterRaw >= 0 && source.charAt(afterRaw - 3) != '+') {
      return raw(open, afterRaw);
    }
    List<Token> tokens = tokens(open, "%}");
    int end = tokens.get(tokens.size() - 1).end();
    pieces.add(new Piece.Tag(file.span(open, end), tokens));
    return source.afterTrim(end);
  }

  private List<Token> tokens(int open, String closer) {
    Tokenizer tokenizer = new Tokenizer(file, source, open, closer);
    List<Token> tokens = new ArrayList<>();
    Token token;
    do {
      token = tokenizer.next();
      count(token.start());
      tokens.add(token);
    } while (token.kind() != Token.Kind.END);
    return tokens;
  }

  private void count(int at) {
    if (++tokenCount > MAX_TOKENS) {
      throw Diagnostic.error("limit", "this template has more than " + MAX_TOKENS + " tokens")
          .at(file.span(at, at + 1))
          .fault();
    }
  }

  private int raw(int open, int afterTag) {
    int content = source.afterTrim(afterTag);
    if (content == source.end()) {
      return content;
    }
    int close = source.endOfRaw(content);
    if (close < 0) {
      throw Tokens.error(file.span(open, afterTag), "this 'raw' is never closed with {% endraw %}");
    }
    text(content, source.beforeTrim(content, close));
    return source.afterTrim(source.afterBareTag(close, "endraw"));
  }

  /** A CRLF ends a piece, so that offsets in a piece always equal offsets in its span. */
  private void text(int start, int end) {
    String text = file.text().substring(start, end);
    int from = 0;
    while (from < text.length()) {
      int crlf = text.indexOf("\r\n", from);
      int to = crlf < 0 ? text.length() : crlf + 1;
      String run = text.substring(from, to).replace('\r', '\n');
      count(start + from);
      pieces.add(new Piece.Text(file.span(start + from, start + to), run));
      from = to + 1;
    }
  }
}
