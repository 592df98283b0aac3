package dev.macroc.jinja;

import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.ExpressionParser;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.syntax.Piece;
import dev.macroc.jinja.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** One tag as it is being parsed: the tokens after its name, the scope around it, its children. */
final class TagSite {
  private final Piece.Tag tag;
  private final Scope scope;
  private final Binder children;
  private final Tokens tokens;

  TagSite(Piece.Tag tag, Scope scope, Binder children) {
    this.tag = tag;
    this.scope = scope;
    this.children = children;
    this.tokens = Tokens.afterName(tag);
  }

  String name() {
    return tag.name();
  }

  Span span() {
    return tag.span();
  }

  Scope scope() {
    return scope;
  }

  Tokens tokens() {
    return tokens;
  }

  /** The tokens from the start again. */
  Tokens reread() {
    return Tokens.afterName(tag);
  }

  /** Parses the tag's expressions in the scope around it. */
  ExpressionParser parser() {
    return new ExpressionParser(tokens, scope);
  }

  /** Registers this tag as a branch, for coverage. */
  Span branch() {
    return scope.symbols().addBranch(span());
  }

  /** Ends the tag, where a colon is allowed as in Python, and parses what it opens. */
  Body body(Scope inner) {
    tokens.skip(":");
    tokens.expectEnd();
    return children.body(inner);
  }

  /** A body that runs up to the end tag. */
  Body wholeBody(Scope inner) {
    Body body = body(inner);
    close();
    return body;
  }

  @Nullable TagSite divider(String name) {
    return children.divider(name, scope);
  }

  /** The tokens of the end tag after its name. */
  Tokens endTag() {
    return children.end(this).tokens();
  }

  void close() {
    endTag().expectEnd();
  }
}
