package dev.macroc.sql.parse;

import dev.macroc.dialect.Keywords.Restriction;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A token, linked to the next. The generated parser reads {@link #kind} and {@link #next}, and
 * makes one empty token to start from.
 */
final class Token {
  final int kind;
  final int start;
  final int end;

  /** A name as written but unquoted, a string's value, a symbol, or the message of a fault. */
  final String text;

  /** An unquoted word in lower case; empty for any other token. */
  final String word;

  private final Set<Restriction> restrictions;

  /** The end of a statement links to itself, so that looking ahead never runs out. */
  Token next = this;

  /** For an opening bracket, the one that closes it. */
  @Nullable Token closer;

  /** Whether this is an opening parenthesis around nothing but a query. */
  boolean enclosesQuery;

  Token() {
    this(GrammarConstants.EOF, 0, 0, "");
  }

  Token(int kind, int start, int end, String text) {
    this(kind, start, end, text, "", Set.of());
  }

  Token(int kind, int start, int end, String text, String word, Set<Restriction> restrictions) {
    this.kind = kind;
    this.start = start;
    this.end = end;
    this.text = text;
    this.word = word;
    this.restrictions = restrictions;
  }

  boolean isWord() {
    return !word.isEmpty();
  }

  /** Whether this is a word, reserved or not, or a quoted name. */
  boolean isLabel() {
    return isWord() || kind == GrammarConstants.QUOTED_NAME;
  }

  boolean is(String lowerCaseWord) {
    return word.equals(lowerCaseWord);
  }

  boolean has(Restriction restriction) {
    return restrictions.contains(restriction);
  }

  /** Whether nothing stands between this token and the next. */
  boolean touchesNext() {
    return end == next.start;
  }

  /** The token after this one, or after the whole group that this one opens. */
  Token afterGroup() {
    return closer == null ? next : closer.next;
  }
}
