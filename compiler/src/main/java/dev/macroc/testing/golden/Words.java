package dev.macroc.testing.golden;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.Lexeme;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** SQL without its white space: its tokens, and the words of its comments. */
record Words(List<Word> all) {
  /** What stands between a word and the one before it. */
  enum Gap {
    NONE,
    SPACE,
    LINE_END
  }

  record Word(String text, int start, Gap gap, boolean inComment) {}

  static Words of(String sql, Dialect dialect) {
    List<Word> words = new ArrayList<>();
    List<Lexeme> tokens = Lexeme.scan(sql, dialect);
    boolean windows = hasWindowsLineEnds(sql, tokens);
    int end = 0;
    for (Lexeme token : tokens) {
      Gap gap = addComments(sql, end, token.start(), words);
      String text = sql.substring(token.start(), token.end());
      words.add(new Word(windows ? text.replace("\r\n", "\n") : text, token.start(), gap, false));
      end = token.end();
    }
    addComments(sql, end, sql.length(), words);
    return new Words(words);
  }

  /** Gives the gap that is left after the last comment. */
  private static Gap addComments(String sql, int from, int to, List<Word> words) {
    Gap gap = Gap.NONE;
    int at = from;
    while (at < to) {
      int start = at;
      while (at < to && !Character.isWhitespace(sql.charAt(at))) {
        at++;
      }
      if (at > start) {
        words.add(new Word(sql.substring(start, at), start, gap, true));
        gap = Gap.NONE;
      } else {
        char blank = sql.charAt(at++);
        gap = gap == Gap.LINE_END || blank == '\n' || blank == '\r' ? Gap.LINE_END : Gap.SPACE;
      }
    }
    return gap;
  }

  /** A checkout that turns every line end into CRLF also turns those inside strings. */
  private static boolean hasWindowsLineEnds(String sql, List<Lexeme> tokens) {
    long returns = count(sql, '\r');
    return returns > 0
        && returns == count(sql, '\n')
        && returns > tokens.stream().mapToLong(token -> count(token.value(), '\r')).sum();
  }

  private static long count(String text, char wanted) {
    return text.indexOf(wanted) < 0 ? 0 : text.chars().filter(c -> c == wanted).count();
  }

  List<String> texts() {
    return all.stream().map(Word::text).toList();
  }

  /** Whether two texts differ at most in white space that is outside strings and quoted names. */
  boolean sameAs(Words other) {
    return essence().equals(other.essence());
  }

  /** The words that were taken out and put in. Two texts that had the same edit agree in it. */
  String editFrom(Words earlier) {
    Deque<String> removed = new ArrayDeque<>(earlier.texts());
    Deque<String> added = new ArrayDeque<>(texts());
    while (!added.isEmpty() && added.getFirst().equals(removed.peekFirst())) {
      added.removeFirst();
      removed.removeFirst();
    }
    while (!added.isEmpty() && added.getLast().equals(removed.peekLast())) {
      added.removeLast();
      removed.removeLast();
    }
    return removed + " -> " + added;
  }

  private String essence() {
    StringBuilder essence = new StringBuilder();
    for (Word word : all) {
      essence.append(word.inComment() ? word.text() : '\0' + word.text() + '\0');
    }
    return essence.toString();
  }
}
