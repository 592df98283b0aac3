package dev.macroc.diagnostic;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text, and the path by which messages name it. Offsets count UTF-16 units from 0. */
public final class SourceFile {
  /** How the paths of macroc's own macro files start. */
  public static final String BUILT_IN = "<built-in>/";

  private final String path;
  private final String text;
  private final @Nullable Span origin;

  /** Most files are never the subject of a message, so lines are found on demand. */
  private volatile int @Nullable [] lineStarts;

  public SourceFile(String path, String text) {
    this(path, text, null);
  }

  private SourceFile(String path, String text, @Nullable Span origin) {
    this.path = path;
    this.text = text;
    this.origin = origin;
  }

  /** A text that stands in no file as it is, such as a folded YAML string or a computed hook. */
  static SourceFile derived(String text, Span origin) {
    return new SourceFile(origin.file().path, text, origin.written());
  }

  @Nullable Span origin() {
    return origin;
  }

  /** The path relative to the root project, with forward slashes. */
  public String path() {
    return path;
  }

  /** Whether the file ships inside macroc, so that a user can neither open nor change it. */
  public boolean isBuiltIn() {
    return path.startsWith(BUILT_IN);
  }

  public String text() {
    return text;
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  public Span whole() {
    return span(0, text.length());
  }

  /** The line that holds {@code offset}, from 1. */
  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The offset at which {@code line} starts. A line past the last starts at the end. */
  public int startOf(int line) {
    int[] starts = lineStarts();
    return line <= starts.length ? starts[line - 1] : text.length();
  }

  /** The text of {@code line}, without its line end. */
  public String line(int line) {
    return text.substring(startOf(line), startOf(line + 1)).lines().findFirst().orElse("");
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = IntStream.rangeClosed(0, text.length()).filter(this::startsLine).toArray();
      lineStarts = starts;
    }
    return starts;
  }

  private boolean startsLine(int offset) {
    if (offset == 0) {
      return true;
    }
    char previous = text.charAt(offset - 1);
    return previous == '\n' || (previous == '\r' && !text.startsWith("\n", offset));
  }

  @Override
  public String toString() {
    return path;
  }
}
