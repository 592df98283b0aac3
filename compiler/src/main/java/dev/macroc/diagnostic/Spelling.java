package dev.macroc.diagnostic;

import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
final class Spelling {
  private Spelling() {}

  /** The nearest candidate within about one edit per four letters. Ties go to the first by name. */
  static Optional<String> closest(String name, Iterable<String> candidates) {
    String best = null;
    int limit = Math.min(3, Math.max(1, name.length() / 4));
    for (int edits = 0; edits <= limit && best == null; edits++) {
      for (String candidate : candidates) {
        if (isWithin(edits, name, 0, candidate, 0)
            && !candidate.equals(name)
            && (best == null || candidate.compareTo(best) < 0)) {
          best = candidate;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Whether so many edits turn the rest of {@code a} into that of {@code b}. A swap of neighbours
   * is one edit. Unlike a table of distances, this gives up on a stranger within a few letters.
   */
  private static boolean isWithin(int edits, String a, int fromA, String b, int fromB) {
    if (Math.abs((a.length() - fromA) - (b.length() - fromB)) > edits) {
      return false;
    }
    int i = fromA;
    int j = fromB;
    while (agree(a, i, b, j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return true;
    }
    return edits > 0
        && (isWithin(edits - 1, a, i + 1, b, j + 1)
            || isWithin(edits - 1, a, i + 1, b, j)
            || isWithin(edits - 1, a, i, b, j + 1)
            || (agree(a, i, b, j + 1)
                && agree(a, i + 1, b, j)
                && isWithin(edits - 1, a, i + 2, b, j + 2)));
  }

  private static boolean agree(String a, int i, String b, int j) {
    if (i >= a.length() || j >= b.length()) {
      return false;
    }
    char x = a.charAt(i);
    char y = b.charAt(j);
    return x == y || Character.toLowerCase(x) == Character.toLowerCase(y);
  }
}
