package dev.macroc.jinja;

import com.hubspot.jinjava.tree.ExpressionNode;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.parse.ExpressionToken;
import com.hubspot.jinjava.tree.parse.TagToken;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.expression.Scope;
import dev.macroc.jinja.syntax.Lexer;
import dev.macroc.jinja.syntax.Piece;
import dev.macroc.jinja.syntax.Tokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A walk over the children of one node of Jinjava's tree, in step with the pieces that they stand
 * for. It gives each child its parsed statement or expression.
 */
final class Binder {
  private final Deque<Piece> pieces;
  private final Iterator<Node> children;

  private Binder(Deque<Piece> pieces, Node parent) {
    this.pieces = pieces;
    this.children = parent.getChildren().iterator();
  }

  /** The nodes of a whole template, whose variables go in {@code scope}. */
  static Body bind(Span template, Scope scope) {
    List<Piece> pieces = Lexer.lex(template);
    Binder root = new Binder(new ArrayDeque<>(pieces), Outline.tree(pieces));
    Body body = root.body(scope);
    if (root.pieces.peek() instanceof Piece.Tag stray) {
      throw Mismatch.stray(stray.name(), stray.span());
    }
    scope.symbols().finish();
    return body;
  }

  /** The children up to the next {@code elif}, {@code else} or end tag. */
  Body body(Scope scope) {
    Body.Builder body = new Body.Builder();
    while (children.hasNext() && !endsBody(pieces.element())) {
      Piece piece = pieces.remove();
      if (piece instanceof Piece.Text text) {
        body.addText(text);
        // Jinjava makes one node of neighbouring texts.
        if (!(pieces.peek() instanceof Piece.Text)) {
          children.next();
        }
      } else if (piece instanceof Piece.Output output) {
        Tokens tokens = new Tokens(output.span().file(), output.tokens());
        ExpressionToken token = (ExpressionToken) children.next().getMaster();
        body.add(new ExpressionNode(Print.ofOutput(output.span(), tokens, scope), token));
      } else {
        body.add(tag((Piece.Tag) piece, children.next(), scope));
      }
    }
    return body.build();
  }

  /** The next tag, if it is the named one: {@code elif} and {@code else} are flat children. */
  @Nullable TagSite divider(String name, Scope scope) {
    if (pieces.peek() instanceof Piece.Tag tag && tag.name().equals(name)) {
      pieces.remove();
      children.next();
      return new TagSite(tag, scope, this);
    }
    return null;
  }

  /** The end tag of {@code opening}, which must come next. */
  TagSite end(TagSite opening) {
    if (!(pieces.poll() instanceof Piece.Tag tag)) {
      throw Mismatch.neverClosed(opening.name(), opening.span());
    }
    if (!tag.name().equals("end" + opening.name())) {
      throw Mismatch.unexpected(tag.name(), tag.span(), opening.name(), opening.span());
    }
    return new TagSite(tag, opening.scope(), this);
  }

  private Node tag(Piece.Tag tag, Node unbound, Scope scope) {
    int level = scope.symbols().descend(tag.span());
    Statement statement = statement(new TagSite(tag, scope, new Binder(pieces, unbound)));
    scope.symbols().ascendTo(level);
    return new TagNode(statement, (TagToken) unbound.getMaster(), unbound.getSymbols());
  }

  private static Statement statement(TagSite site) {
    return switch (site.name()) {
      case "if" -> new IfTag(site);
      case "for" -> new ForTag(site);
      case "set" -> new SetTag(site);
      case "do" -> new DoTag(site);
      case "call" -> new CallTag(site);
      case "with" -> new WithTag(site);
      case "filter" -> new FilterTag(site);
      case "block" -> new BlockTag(site);
      case "print" -> new PrintTag(site);
      case "break", "continue" -> new LoopControlTag(site);
      case "macro", "test", "data_test", "materialization", "docs" -> new DefinitionTag(site);
      default -> new RefusedTag(site);
    };
  }

  private static boolean endsBody(Piece piece) {
    return piece instanceof Piece.Tag tag
        && (tag.name().startsWith("end") || tag.name().equals("elif") || tag.name().equals("else"));
  }
}
