package dev.macroc.jinja;

import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads from offsets in rendered text to the source that wrote them. Immutable. */
public final class SourceMap {
  /**
   * The origin of the output from {@code start} up to {@code end}.
   *
   * @param literal whether the output is {@code source} character for character, rather than the
   *     value of the expression there
   * @param stack the macro calls in progress, innermost first
   */
  public record Segment(int start, int end, Span source, boolean literal, List<Frame> stack) {
    Segment movedBy(int distance) {
      return new Segment(start + distance, end + distance, source, literal, stack);
    }

    /** The part of this segment that lies in the given range of the output. */
    Segment within(int from, int to) {
      int first = Math.max(start, from);
      int last = Math.min(end, to);
      int shift = source.start() - start;
      Span part = literal ? source.file().span(first + shift, last + shift) : source;
      return new Segment(first, last, part, literal, stack);
    }
  }

  private final int length;
  private final List<Segment> segments;

  SourceMap(int length, List<Segment> segments) {
    this.length = length;
    this.segments = segments;
  }

  /** The map of a text of this length that no template wrote. */
  public static SourceMap unmapped(int length) {
    return new SourceMap(length, List.of());
  }

  /** The map of a text that is copied from {@code source} unchanged. */
  public static SourceMap verbatim(Span source) {
    int length = source.end() - source.start();
    return new SourceMap(length, List.of(new Segment(0, length, source, true, List.of())));
  }

  /** The length of the text that this maps. */
  public int length() {
    return length;
  }

  /** In the order of the output. There are gaps where the origin is not known. */
  public List<Segment> segments() {
    return Collections.unmodifiableList(segments);
  }

  /** The origin of the character at {@code offset}, or null if it is not known. */
  public @Nullable Segment locate(int offset) {
    return locate(offset, offset + 1);
  }

  /** The origin of as much of a range as was written together with its first character. */
  public @Nullable Segment locate(int start, int end) {
    int index = firstEndingAfter(start);
    boolean found = index < segments.size() && segments.get(index).start() <= start;
    return found ? segments.get(index).within(start, end) : null;
  }

  /** The map of {@code text.substring(start, end)}. */
  public SourceMap slice(int start, int end) {
    List<Segment> kept = new ArrayList<>();
    for (Segment segment : segments.subList(firstEndingAfter(start), segments.size())) {
      if (Math.max(segment.start(), start) >= end) {
        break;
      }
      kept.add(segment.within(start, end).movedBy(-start));
    }
    return new SourceMap(end - start, kept);
  }

  /** The map of this text followed by that of {@code next}. */
  public SourceMap concat(SourceMap next) {
    List<Segment> all = new ArrayList<>(segments);
    next.appendTo(all, length);
    return new SourceMap(length + next.length, all);
  }

  void appendTo(List<Segment> target, int offset) {
    for (Segment segment : segments) {
      target.add(segment.movedBy(offset));
    }
  }

  private int firstEndingAfter(int offset) {
    int low = 0;
    int high = segments.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (segments.get(middle).end() > offset) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
