package dev.macroc.testing.golden;

import static java.util.Comparator.comparing;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds who changed a text: the fewest authors such that every word of the others is as it was.
 *
 * <p>The words that a diff marks would not do. When a macro turns {@code x} into {@code cast(x as
 * int)}, a diff is as likely to mark the {@code as} that follows it in the model.
 */
final class Blame {
  private static final Author UNKNOWN = new Author(null, "");

  private final List<String> before;
  private final List<String> after;
  private final Words words;
  private final Rendered sql;
  private final Calls calls;
  private final Map<String, Macro> returned;

  /** The author of each word of {@link #after}. */
  private final List<Author> authors = new ArrayList<>();

  /** How many words at each end are as they were. */
  private final int head;

  private final int tail;

  Blame(Words expected, Words actual, Rendered sql, Calls calls) {
    this.before = expected.texts();
    this.after = actual.texts();
    this.words = actual;
    this.sql = sql;
    this.calls = calls;
    this.returned = calls.returned();
    int shorter = Math.min(before.size(), after.size());
    int same = 0;
    while (same < shorter && before.get(same).equals(after.get(same))) {
      same++;
    }
    this.head = same;
    same = 0;
    while (head + same < shorter
        && before.get(before.size() - 1 - same).equals(after.get(after.size() - 1 - same))) {
      same++;
    }
    this.tail = same;
  }

  /** The words that were taken out and put in. Two texts that had the same edit agree in it. */
  String edit() {
    return before.subList(head, before.size() - tail)
        + " -> "
        + after.subList(head, after.size() - tail);
  }

  List<Author> authors() {
    Optional<Macro> silenced = silenced();
    if (silenced.isPresent()) {
      return List.of(Author.of(silenced.get()));
    }
    Map<Segment, Author> known = new HashMap<>();
    for (Words.Word word : words.all()) {
      Segment segment = sql.sourceMap().segmentAt(word.start());
      authors.add(segment == null ? UNKNOWN : known.computeIfAbsent(segment, this::author));
    }
    return fewest(suspects()).stream()
        .filter(author -> !author.equals(UNKNOWN))
        .sorted(comparing(Author::place))
        .toList();
  }

  /** Those who wrote the changed stretch or a word next to it, the one who wrote least first. */
  private List<Author> suspects() {
    Multiset<Author> written = HashMultiset.create(authors);
    return authors
        .subList(Math.max(0, head - 1), Math.min(after.size(), after.size() - tail + 1))
        .stream()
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
    for (int i = 0; i < after.size(); i++) {
      if (changed.contains(authors.get(i))) {
        List<String> run = after.subList(runStart, i);
        int found = Collections.indexOfSubList(before.subList(matched, before.size()), run);
        if (found < 0 || (runStart == 0 && found > 0)) {
          return false;
        }
        matched += found + run.size();
        runStart = i + 1;
      }
    }
    List<String> last = after.subList(runStart, after.size());
    int from = before.size() - last.size();
    return runStart > 0 && from >= matched && before.subList(from, before.size()).equals(last);
  }

  /** Where words are only gone, a macro that is called at that very place and now writes none. */
  private Optional<Macro> silenced() {
    if (head + tail < after.size() || after.isEmpty()) {
      return Optional.empty();
    }
    Span left = head == 0 ? null : source(head - 1);
    Span right = tail == 0 ? null : source(head);
    if (left == null) {
      return right == null ? Optional.empty() : calls.silentIn(right.file().span(0, right.start()));
    }
    int end = right == null ? left.file().text().length() : right.start();
    return right == null || right.file() == left.file()
        ? calls.silentIn(left.file().span(left.end(), end))
        : Optional.empty();
  }

  private @Nullable Span source(int word) {
    Segment segment = sql.sourceMap().locate(words.all().get(word).start());
    return segment == null ? null : segment.source();
  }

  /** The innermost of the project's macros. A built-in is named only where none of those is. */
  private Author author(Segment segment) {
    if (!segment.literal()) {
      Macro giver = returned.get(sql.text().substring(segment.start(), segment.end()).strip());
      if (giver != null) {
        return Author.of(giver);
      }
    }
    Span place = segment.source().written();
    Optional<Macro> innermost = calls.holding(place);
    for (Frame frame : segment.stack()) {
      place = place.file().isBuiltIn() ? frame.callSite() : place;
    }
    String path = place.file().path();
    return calls
        .holding(place)
        .filter(macro -> !Calls.isBuiltIn(macro))
        .or(() -> innermost.filter(macro -> segment.literal()))
        .map(Author::of)
        .orElseGet(() -> new Author(null, path));
  }
}
