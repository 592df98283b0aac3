package dev.macroc.testing.golden;

import dev.macroc.testing.golden.Words.Gap;
import dev.macroc.testing.golden.Words.Word;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Tidies rendered SQL for review. It keeps the author's line breaks, drops the blank lines that
 * Jinja leaves, and indents by brackets and clauses. No word changes.
 */
final class Layout {
  private static final String INDENT = "    ";
  private static final int DEEPEST = 24;
  private static final Set<String> CLAUSES =
      Set.of(
          "select",
          "from",
          "where",
          "group",
          "having",
          "qualify",
          "window",
          "order",
          "partition",
          "limit",
          "union",
          "intersect",
          "except",
          "join",
          "inner",
          "left",
          "right",
          "full",
          "cross",
          "insert",
          "values",
          "update",
          "set",
          "delete",
          "merge",
          "using",
          "when");

  /** The whole text, or the inside of brackets or of a CASE. */
  private static final class Block {
    final int outerDepth;
    final boolean isCase;
    boolean inClause;

    Block(int outerDepth, boolean isCase) {
      this.outerDepth = outerDepth;
      this.isCase = isCase;
    }
  }

  private final List<Word> words;
  private final StringBuilder out = new StringBuilder();
  private final Deque<Block> blocks = new ArrayDeque<>(List.of(new Block(-1, false)));
  private int depth;
  private boolean paragraphEnded;

  private Layout(List<Word> words) {
    this.words = words;
  }

  static String of(Words sql) {
    Layout layout = new Layout(sql.all());
    for (int i = 0; i < sql.all().size(); i++) {
      layout.write(i);
    }
    return layout.out.append('\n').toString();
  }

  private void write(int index) {
    Word word = words.get(index);
    String key = key(index);
    if (index > 0 && word.gap() == Gap.LINE_END) {
      startLine(key);
    } else if (index > 0 && word.gap() == Gap.SPACE) {
      out.append(' ');
    }
    out.append(word.text());
    follow(key, word.gap() == Gap.LINE_END);
  }

  private void startLine(String key) {
    Block block = blocks.element();
    depth = closes(key) ? block.outerDepth : block.outerDepth + 1;
    if (block.inClause && !closes(key) && !startsClause(key) && !key.equals(";")) {
      depth++;
    }
    out.append(paragraphEnded && !key.equals(";") && !key.equals(",") ? "\n\n" : "\n");
    out.append(INDENT.repeat(Math.min(depth, DEEPEST)));
    paragraphEnded = false;
  }

  private void follow(String key, boolean firstInLine) {
    if (key.equals("(") || key.equals("[") || key.equals("case")) {
      blocks.push(new Block(depth, key.equals("case")));
      paragraphEnded = false;
    } else if (closes(key)) {
      blocks.pop();
      paragraphEnded = firstInLine && blocks.size() == 1 && !blocks.element().inClause;
    } else if (key.equals(";")) {
      blocks.element().inClause = false;
      paragraphEnded = true;
    } else if (startsClause(key)) {
      blocks.element().inClause = true;
      paragraphEnded = false;
    }
  }

  private boolean closes(String key) {
    return blocks.element().isCase
        ? key.equals("end")
        : blocks.size() > 1 && (key.equals(")") || key.equals("]"));
  }

  private boolean startsClause(String key) {
    return !blocks.element().isCase && CLAUSES.contains(key);
  }

  /** A word in lower case, or nothing for one that cannot be a keyword where it stands. */
  private String key(int index) {
    String key = words.get(index).text().toLowerCase(Locale.ROOT);
    boolean called = (key.equals("left") || key.equals("right")) && isAt(index + 1, "(");
    boolean qualified = isAt(index - 1, ".") && Character.isLetter(key.charAt(0));
    return words.get(index).inComment() || called || qualified ? "" : key;
  }

  private boolean isAt(int index, String text) {
    return index >= 0 && index < words.size() && words.get(index).text().equals(text);
  }
}
