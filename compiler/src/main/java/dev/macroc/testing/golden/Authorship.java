package dev.macroc.testing.golden;

import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.Rendered;
import dev.macroc.jinja.SourceMap.Segment;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Who wrote each character of a rendered text. */
final class Authorship {
  static final Author UNKNOWN = new Author(null, "");

  /** A shorter text may stand inside another by chance. */
  private static final int SHORTEST_PART = 8;

  private final String text;
  private final Calls calls;
  private final List<Map.Entry<String, Macro>> returned;
  private final Author[] authors;

  Authorship(Rendered sql, Calls calls) {
    this.text = sql.text();
    this.calls = calls;
    this.returned = calls.returned();
    this.authors = new Author[text.length()];
    Arrays.fill(authors, UNKNOWN);
    for (Segment segment : sql.sourceMap().segments()) {
      Arrays.fill(authors, segment.start(), segment.end(), printer(segment));
      if (!segment.literal()) {
        creditReturnedParts(segment);
      }
    }
  }

  Author at(int offset) {
    return authors[offset];
  }

  /** The innermost of the project's macros. A built-in is named only where none of those is. */
  private Author printer(Segment segment) {
    Span place = segment.source().written();
    Optional<Macro> innermost = calls.holding(place);
    for (Frame frame : segment.stack()) {
      place = place.file().isBuiltIn() ? frame.callSite() : place;
    }
    String path = place.file().path();
    return calls
        .holding(place)
        .filter(macro -> !macro.isBuiltIn())
        .or(() -> innermost.filter(macro -> segment.literal()))
        .map(Author::of)
        .orElseGet(() -> new Author(null, path));
  }

  /** A source map ends at a value that was computed, joined or filtered, as by {@code indent}. */
  private void creditReturnedParts(Segment segment) {
    int[] offsets =
        IntStream.range(segment.start(), segment.end())
            .filter(offset -> !Character.isWhitespace(text.charAt(offset)))
            .toArray();
    String printed = Calls.squeezed(text.substring(segment.start(), segment.end()));
    for (Map.Entry<String, Macro> result : returned) {
      String part = result.getKey();
      int found =
          part.length() >= SHORTEST_PART || part.equals(printed) ? printed.indexOf(part) : -1;
      for (; found >= 0; found = printed.indexOf(part, found + part.length())) {
        int last = offsets[found + part.length() - 1];
        Arrays.fill(authors, offsets[found], last + 1, Author.of(result.getValue()));
      }
    }
  }
}
