package dev.macroc.jinja;

import com.hubspot.jinjava.interpret.JinjavaInterpreter;
import com.hubspot.jinjava.interpret.TemplateError;
import com.hubspot.jinjava.lib.tag.EndTag;
import com.hubspot.jinjava.lib.tag.FlexibleTag;
import com.hubspot.jinjava.lib.tag.Tag;
import com.hubspot.jinjava.tree.Node;
import com.hubspot.jinjava.tree.TagNode;
import com.hubspot.jinjava.tree.TreeParser;
import com.hubspot.jinjava.tree.parse.TagToken;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.jinja.syntax.Piece;
import dev.macroc.jinja.syntax.Token;
import dev.macroc.jinja.syntax.Tokens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Has Jinjava nest a template's pieces into a tree.
 *
 * <p>Jinjava's scanner and Jinja2's disagree about where some tokens end, so Jinjava reads an
 * outline of the template: each tag by its name alone, each expression as a placeholder, and one
 * character for each piece of text. Its nodes then come in the order of the pieces.
 */
final class Outline {
  private static final List<String> PAIRED =
      List.of(
          "if",
          "for",
          "set",
          "with",
          "filter",
          "call",
          "block",
          "autoescape",
          "macro",
          "test",
          "data_test",
          "materialization",
          "docs");
  private static final List<String> SINGLE =
      List.of(
          "elif",
          "else",
          "do",
          "print",
          "break",
          "continue",
          "include",
          "import",
          "from",
          "extends");
  private static final Map<String, Tag> TAGS = tags();
  private static final JinjavaInterpreter READER = new Reader();

  /** Short templates often have the same outline, and nothing changes a tree. */
  private static final Map<String, Node> TREES = new ConcurrentHashMap<>();

  private static final int LONGEST_SHARED = 200;
  private static final int MOST_SHARED = 1_000;

  private Outline() {}

  static Node tree(List<Piece> pieces) {
    StringBuilder outline = new StringBuilder();
    for (Piece piece : pieces) {
      if (piece instanceof Piece.Tag tag) {
        outline.append("{%").append(knownName(tag)).append(isInlineSet(tag) ? " =%}" : " %}");
      } else {
        outline.append(piece instanceof Piece.Output ? "{{x}}" : ".");
      }
    }
    String text = outline.toString();
    boolean shareable = text.length() <= LONGEST_SHARED && TREES.size() < MOST_SHARED;
    return shareable ? TREES.computeIfAbsent(text, Outline::parse) : parse(text);
  }

  private static Node parse(String outline) {
    return new TreeParser(READER, outline).buildTree();
  }

  static @Nullable Tag tagNamed(String name) {
    return TAGS.get(name);
  }

  private static String knownName(Piece.Tag tag) {
    Tokens tokens = new Tokens(tag.span().file(), tag.tokens());
    Token name = tokens.expectName();
    if (name.is("endraw")) {
      throw Mismatch.stray(name.text(), tag.span());
    }
    if (!TAGS.containsKey(name.text())) {
      throw Diagnostic.error(Tokens.SYNTAX, "there is no tag named '" + name.text() + "'")
          .at(tokens.spanOf(name))
          .suggest(name.text(), TAGS.keySet())
          .fault();
    }
    return name.text();
  }

  private static boolean isInlineSet(Piece.Tag tag) {
    if (tag.name().equals("set")) {
      for (Token token : tag.tokens()) {
        if (token.is("=") || token.is("|")) {
          return token.is("=");
        }
      }
    }
    return false;
  }

  private static Map<String, Tag> tags() {
    Map<String, Tag> tags = new HashMap<>();
    for (String name : PAIRED) {
      Tag tag = new Unbound(name, true);
      tags.put(name, tag);
      tags.put(tag.getEndTagName(), new EndTag(tag));
    }
    for (String name : SINGLE) {
      tags.put(name, new Unbound(name, false));
    }
    return tags;
  }

  /** A tag as the tree parser sees it. The binder puts a {@link Statement} in its place. */
  private record Unbound(String name, boolean paired) implements Tag, FlexibleTag {
    @Override
    public String getName() {
      return name;
    }

    @Override
    public String getEndTagName() {
      return "end".concat(name);
    }

    @Override
    public boolean hasEndTag(TagToken token) {
      return paired && token.getHelpers().isBlank();
    }

    @Override
    public String interpret(TagNode node, JinjavaInterpreter interpreter) {
      throw new IllegalStateException("'" + name + "' was never bound");
    }
  }

  private static final class Reader extends JinjavaInterpreter {
    Reader() {
      super(JinjavaSetup.ENGINE, JinjavaSetup.ENGINE.getGlobalContext(), JinjavaSetup.CONFIG);
    }

    /** The binder meets the same unpaired tags, and knows their places in the source. */
    @Override
    public void addError(TemplateError error) {}
  }
}
