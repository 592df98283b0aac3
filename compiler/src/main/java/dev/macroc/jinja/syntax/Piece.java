package dev.macroc.jinja.syntax;

import dev.macroc.diagnostic.Span;
import java.util.List;

/** One of the parts that a template is a sequence of. */
public sealed interface Piece {
  Span span();

  /** Literal text, trimmed and with its line ends normalised. It is as long as its span. */
  record Text(Span span, String text) implements Piece {}

  /** An expression to print. The last token is the closing delimiter. */
  record Output(Span span, List<Token> tokens) implements Piece {}

  /** A statement. The last token is the closing delimiter. */
  record Tag(Span span, List<Token> tokens) implements Piece {
    public String name() {
      return tokens.get(0).text();
    }
  }
}
