package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.Frame;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.SourceMap.Segment;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The one buffer that a renderer writes to. A macro's or a block's text is taken off its end.
 *
 * <p>The map of a taken string is remembered by the string's identity. So strings stay plain
 * values, and one that is passed on unchanged brings its map along when it is printed.
 */
final class Output {
  /** Past these sizes the map gets coarser, so that memory stays bounded. */
  private static final int MAX_SEGMENTS = 500_000;

  private static final int MAX_TRACED_BYTES = 32 << 20;
  private static final int BYTES_PER_SEGMENT = 64;

  private final int maxLength;
  private final boolean mapped;
  private final StringBuilder text = new StringBuilder();
  private final List<Segment> segments = new ArrayList<>();
  private final IdentityHashMap<String, SourceMap> traces = new IdentityHashMap<>(4);
  private long tracedBytes;
  private final TreeMap<Integer, RuntimeException> spoilers = new TreeMap<>();

  Output(RenderOptions options) {
    maxLength = options.limits().outputLength();
    mapped = options.sourceMap();
  }

  int length() {
    return text.length();
  }

  /** Writes the literal text at {@code source}, or the value of the expression there. */
  void write(String part, Span source, boolean literal, List<Frame> stack) {
    int start = text.length();
    if (part.length() > maxLength - start) {
      throw new Fault(
          Limits.CODE, "the output is longer than the limit of " + maxLength + " characters");
    }
    text.append(part);
    if (mapped && !part.isEmpty() && segments.size() < MAX_SEGMENTS) {
      SourceMap known = literal ? null : traces.get(part);
      if (known == null) {
        segments.add(new Segment(start, text.length(), source, literal, stack));
      } else {
        known.appendTo(segments, start);
      }
    }
  }

  /** Marks this place, so that taking any text that holds it fails. */
  void spoil(RuntimeException failure) {
    spoilers.put(text.length(), failure);
    text.append(' ');
  }

  /** A copy of what was written after {@code start}. */
  String since(int start) {
    Map.Entry<Integer, RuntimeException> spoiler = spoilers.ceilingEntry(start);
    if (spoiler != null) {
      throw spoiler.getValue();
    }
    String part = text.substring(start);
    if (mapped && !part.isEmpty()) {
      List<Segment> own = new ArrayList<>();
      for (int i = firstSegmentFrom(start); i < segments.size(); i++) {
        own.add(segments.get(i).movedBy(-start));
      }
      remember(part, new SourceMap(part.length(), own));
    }
    return part;
  }

  void truncate(int length) {
    text.setLength(length);
    if (!spoilers.isEmpty()) {
      spoilers.tailMap(length).clear();
    }
    if (mapped) {
      segments.subList(firstSegmentFrom(length), segments.size()).clear();
    }
  }

  /** Lets {@code part}, which is {@code whole} with its ends trimmed, keep its map. */
  void trimmed(String whole, String part) {
    SourceMap known = mapped ? traces.get(whole) : null;
    if (known != null && !part.isEmpty()) {
      // Whatever was trimmed off the front is unlike the first character that was kept.
      int start = whole.indexOf(part.charAt(0));
      remember(part, known.slice(start, start + part.length()));
    }
  }

  /** The map of a string that came from {@link #since}; that of any other is empty. */
  SourceMap mapOf(String part) {
    SourceMap known = traces.get(part);
    return known == null ? SourceMap.unmapped(part.length()) : known;
  }

  void remember(String part, SourceMap map) {
    if (tracedBytes > MAX_TRACED_BYTES) {
      traces.clear();
      tracedBytes = 0;
    }
    traces.put(part, map);
    tracedBytes += part.length() + (map.segments().size() + 2L) * BYTES_PER_SEGMENT;
  }

  private int firstSegmentFrom(int offset) {
    int index = segments.size();
    while (index > 0 && segments.get(index - 1).start() >= offset) {
      index--;
    }
    return index;
  }
}
