package dev.macroc.testing.golden;

import static java.util.Comparator.comparing;

import com.google.common.base.Strings;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap.Segment;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds who changed a text: the fewest authors such that all that the others wrote is as it was.
 *
 * <p>The words that a diff marks would not do. When a macro turns {@code x} into {@code cast(x as
 * int)}, a diff is as likely to mark the {@code as} that follows it in the model.
 */
final class Blame {
  private final Rendered sql;
  private final Calls calls;

  /** The two texts, without the gaps between their words. */
  private final String before;

  private final String after;

  /** For each character of {@link #after}, where it is in the SQL and who wrote it. */
  private final int[] offsets;

  private final List<Author> authors;

  /** The changed stretch of {@link #after}, which is empty if text is only gone. */
  private final int start;

  private final int end;

  Blame(Words expected, Words actual, Rendered sql, Calls calls) {
    this.sql = sql;
    this.calls = calls;
    this.before = String.join("", expected.texts());
    this.after = String.join("", actual.texts());
    this.offsets =
        actual.all().stream()
            .flatMapToInt(
                word -> IntStream.range(word.start(), word.start() + word.text().length()))
            .toArray();
    this.authors = Arrays.stream(offsets).mapToObj(new Authorship(sql, calls)::at).toList();
    this.start = Strings.commonPrefix(before, after).length();
    this.end =
        after.length()
            - Strings.commonSuffix(before.substring(start), after.substring(start)).length();
  }

  List<Author> authors() {
    Set<Author> found =
        silenced().map(macro -> Set.of(Author.of(macro))).orElseGet(() -> fewest(suspects()));
    return found.stream()
        .filter(author -> !author.equals(Authorship.UNKNOWN))
        .sorted(comparing(Author::place))
        .toList();
  }

  /** Those who wrote in or next to the changed stretch: macros first, and who wrote least first. */
  private List<Author> suspects() {
    Multiset<Author> written = HashMultiset.create(authors);
    return authors.subList(Math.max(0, start - 1), Math.min(after.length(), end + 1)).stream()
        .distinct()
        .sorted(comparing((Author author) -> author.macro() == null).thenComparing(written::count))
        .toList();
  }

  private Set<Author> fewest(List<Author> suspects) {
    for (Author suspect : suspects) {
      if (explains(Set.of(suspect))) {
        return Set.of(suspect);
      }
    }
    Set<Author> needed = new LinkedHashSet<>(suspects);
    for (int i = suspects.size() - 1; i >= 0; i--) {
      needed.remove(suspects.get(i));
      if (!explains(needed)) {
        needed.add(suspects.get(i));
      }
    }
    return needed;
  }

  /** Whether the new text matches the old, if what these authors wrote is a wildcard. */
  private boolean explains(Set<Author> changed) {
    int matched = 0;
    int runStart = 0;
    for (int i = 0; i < after.length(); i++) {
      if (changed.contains(authors.get(i))) {
        int found = before.indexOf(after.substring(runStart, i), matched);
        if (found < 0 || (runStart == 0 && found > 0)) {
          return false;
        }
        matched = found + i - runStart;
        runStart = i + 1;
      }
    }
    String last = after.substring(runStart);
    return runStart > 0 && before.substring(matched).endsWith(last);
  }

  /** Where text is only gone, a macro that is called at that very place and now writes none. */
  private Optional<Macro> silenced() {
    if (start < end) {
      return Optional.empty();
    }
    // The gap could be further left if what is gone ends as the text before it does.
    int gone = before.length() - after.length();
    int slack =
        Strings.commonSuffix(before.substring(0, start), before.substring(0, start + gone))
            .length();
    Span left = source(start - slack - 1);
    Span right = source(end);
    if (left == null) {
      return right == null ? Optional.empty() : calls.silentIn(right.file().span(0, right.start()));
    }
    int until = right == null ? left.file().text().length() : right.start();
    return right == null || right.file() == left.file()
        ? calls.silentIn(left.file().span(left.end(), until))
        : Optional.empty();
  }

  private @Nullable Span source(int index) {
    Segment segment =
        index < 0 || index >= offsets.length ? null : sql.sourceMap().locate(offsets[index]);
    return segment == null ? null : segment.source();
  }
}
