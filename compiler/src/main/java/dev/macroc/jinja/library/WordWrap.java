package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Numbers;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.Text;
import dev.macroc.jinja.value.ValueLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** The {@code wordwrap} filter, which breaks lines where Python's textwrap does. */
final class WordWrap {
  private static final String SPACES = " \t\n\r\f\u000b";

  private final Args args;
  private final double width;
  private final boolean breaksLongWords;
  private final boolean breaksAtHyphens;

  private WordWrap(Args args) {
    this.args = args;
    width = Numbers.toDouble(args.get("width"));
    breaksLongWords = args.isTrue("break_long_words");
    breaksAtHyphens = args.isTrue("break_on_hyphens");
    if (Double.isNaN(width) || width <= 0) {
      throw PyError.value("invalid width " + args.str("width") + " (must be > 0)");
    }
  }

  static String wrap(String text, Args args) {
    String lineBreak = Objects.requireNonNullElse(args.stringOrNull("wrapstring"), "\n");
    List<String> paragraphs = Text.lines(text, false);
    paragraphs.replaceAll(paragraph -> Text.join(lineBreak, new WordWrap(args).lines(paragraph)));
    return Text.join(lineBreak, paragraphs);
  }

  private List<String> lines(String paragraph) {
    Deque<String> pieces = pieces(paragraph);
    List<String> lines = new ArrayList<>();
    while (!pieces.isEmpty()) {
      if (!lines.isEmpty() && isBlank(pieces.getFirst())) {
        pieces.removeFirst();
      }
      Deque<String> line = fillLine(pieces);
      if (!line.isEmpty() && isBlank(line.getLast())) {
        line.removeLast();
      }
      if (!line.isEmpty()) {
        lines.add(String.join("", line));
      }
      ValueLimits.checkSteps(
          (long) lines.size() * (pieces.isEmpty() ? 0 : pieces.getFirst().length()));
    }
    return lines;
  }

  private Deque<String> fillLine(Deque<String> pieces) {
    Deque<String> line = new ArrayDeque<>();
    int used = 0;
    while (!pieces.isEmpty() && used + Text.length(pieces.getFirst()) <= width) {
      used += Text.length(pieces.getFirst());
      line.add(pieces.removeFirst());
    }
    if (!pieces.isEmpty() && Text.length(pieces.getFirst()) > width) {
      if (breaksLongWords) {
        String word = pieces.removeFirst();
        int cut = cut(word, Text.offset(word, args.integer("width") - used));
        line.add(word.substring(0, cut));
        pieces.addFirst(word.substring(cut));
      } else if (line.isEmpty()) {
        line.add(pieces.removeFirst());
      }
    }
    return line;
  }

  /** Where to cut a word that no line holds: after a hyphen if one fits, else at the margin. */
  private int cut(String word, int margin) {
    int hyphen = word.lastIndexOf('-', margin - 1);
    boolean atHyphen = breaksAtHyphens && hyphen > 0 && !word.startsWith("-".repeat(hyphen));
    return atHyphen ? hyphen + 1 : margin;
  }

  /** The runs of white space and the parts of words, between which a line may break. */
  private Deque<String> pieces(String text) {
    Deque<String> pieces = new ArrayDeque<>();
    int start = 0;
    for (int i = 1; i <= text.length(); i++) {
      if (i == text.length()
          || isSpace(text, i) != isSpace(text, i - 1)
          || (breaksAtHyphens
              && (isDash(text, i)
                  || (isDash(text, start) && text.charAt(i) != '-')
                  || (i - start > 1 && followsHyphen(text, i))))) {
        ValueLimits.checkElements(pieces.size());
        pieces.add(text.substring(start, i));
        start = i;
      }
    }
    return pieces;
  }

  /** Whether two or more hyphens start here, between words. */
  private static boolean isDash(String text, int index) {
    if (index == 0 || !text.startsWith("--", index)) {
      return false;
    }
    char before = text.charAt(index - 1);
    if (!Text.isWordCharacter(before) && "!\"'&.,?".indexOf(before) < 0) {
      return false;
    }
    int end = index;
    while (text.startsWith("-", end)) {
      end++;
    }
    return end < text.length() && Text.isWordCharacter(text.charAt(end));
  }

  /** Whether a hyphen ends here that has two letters on each side. */
  private static boolean followsHyphen(String text, int index) {
    return text.charAt(index - 1) == '-'
        && hasTwoLetters(text, index - 2, -1)
        && hasTwoLetters(text, index, 1);
  }

  private static boolean hasTwoLetters(String text, int index, int step) {
    int second = text.startsWith("-", index + step) ? index + 2 * step : index + step;
    return isLetter(text, index) && isLetter(text, second);
  }

  private static boolean isLetter(String text, int index) {
    return index >= 0
        && index < text.length()
        && Text.isWordCharacter(text.charAt(index))
        && !Character.isDigit(text.charAt(index));
  }

  private static boolean isSpace(String text, int index) {
    return SPACES.indexOf(text.charAt(index)) >= 0;
  }

  private static boolean isBlank(String piece) {
    return Text.strip(piece).isEmpty();
  }
}
