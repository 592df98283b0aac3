package dev.macroc.sql.parse;

import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Ends the reading of one statement. The generated parser throws it by this name. */
final class ParseException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The token at fault. */
  final transient Token token;

  /** The kinds of token that could have stood there, when the exception has no message. */
  final transient Set<Integer> expected = new TreeSet<>();

  ParseException(Token token, @Nullable String message) {
    super(message, null, false, false);
    this.token = token;
  }

  /** JavaCC's signature, for a token that no production takes. */
  ParseException(Token lastRead, int[][] expectedSequences, String[] unusedImages) {
    this(lastRead.next, null);
    for (int[] sequence : expectedSequences) {
      expected.add(sequence[0]);
    }
  }

  /** JavaCC's signature, for code that it generates but never reaches. */
  ParseException() {
    this(new Token(), null);
  }
}
