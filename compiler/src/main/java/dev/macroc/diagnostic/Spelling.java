package dev.macroc.diagnostic;

import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. */
final class Spelling {
  private Spelling() {}

  /** The nearest candidate within about one edit per four letters. Ties go to the first by name. */
  static Optional<String> closest(String name, Iterable<String> candidates) {
    String wanted = name.toLowerCase(Locale.ROOT);
    String best = null;
    int limit = Math.min(3, Math.max(1, name.length() / 4));
    for (String candidate : candidates) {
      if (candidate.equals(name) || Math.abs(candidate.length() - name.length()) > limit) {
        continue;
      }
      int distance = distance(wanted, candidate.toLowerCase(Locale.ROOT));
      if (distance < limit
          || (distance == limit && (best == null || candidate.compareTo(best) < 0))) {
        best = candidate;
        limit = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** Edit distance, counting a swap of neighbours as one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
