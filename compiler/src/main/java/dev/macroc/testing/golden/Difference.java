package dev.macroc.testing.golden;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;

/**
 * SQL that is not as expected. Both texts are tidied.
 *
 * @param authors what wrote the words that changed; empty if that is not known
 * @param cause equal in two differences that one edit most likely made
 */
public record Difference(String expected, String actual, List<Author> authors, String cause) {
  private static final int CONTEXT_LINES = 2;

  /** The lines of a unified diff, without the two that name files. */
  public List<String> diff() {
    List<String> before = lines(expected);
    List<String> diff =
        UnifiedDiffUtils.generateUnifiedDiff(
            "", "", before, DiffUtils.diff(before, lines(actual)), CONTEXT_LINES);
    return diff.stream().skip(2).toList();
  }

  /** A carriage return is left only inside a string, where it has to be seen. */
  private static List<String> lines(String text) {
    return text.replace("\r", "\\r").lines().toList();
  }
}
