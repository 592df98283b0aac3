package dev.macroc.jinja;

import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.TextNode;
import com.hubspot.jinjava.tree.output.OutputNode;
import com.hubspot.jinjava.tree.parse.TextToken;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Piece;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sequence of bound Jinjava nodes. */
final class Body {
  private final Node[] nodes;

  /** Where each text node is in the source. Other nodes write their output themselves. */
  private final @Nullable Span[] textSpans;

  private Body(Builder builder) {
    nodes = builder.nodes.toArray(new Node[0]);
    textSpans = builder.textSpans.toArray(new Span[0]);
  }

  /** Renders the nodes, until one of them sets a {@link Jump}. */
  void render(Interpreter interpreter) {
    for (int i = 0; i < nodes.length && interpreter.jump() == null; i++) {
      OutputNode output = nodes[i].render(interpreter);
      Span source = textSpans[i];
      if (source != null) {
        interpreter.printText(output.getValue(), source);
      }
    }
  }

  /** The statement of a body that starts with a tag. */
  Tag firstTag() {
    return ((TagNode) nodes[0]).getTag();
  }

  static final class Builder {
    private final List<Node> nodes = new ArrayList<>();
    private final List<@Nullable Span> textSpans = new ArrayList<>();

    void add(Node node) {
      nodes.add(node);
      textSpans.add(null);
    }

    void addText(Piece.Text text) {
      nodes.add(
          new TextNode(
              new TextToken(text.text(), 0, 0, JinjavaSetup.CONFIG.getTokenScannerSymbols())));
      textSpans.add(text.span());
    }

    Body build() {
      return new Body(this);
    }
  }
}
