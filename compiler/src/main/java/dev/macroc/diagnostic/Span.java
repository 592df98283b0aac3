package dev.macroc.diagnostic;

/** The part of a file from {@code start} up to, and not including, {@code end}. */
public record Span(SourceFile file, int start, int end) {
  public String text() {
    return file.text().substring(start, end);
  }

  /** A span of {@code text}, which came from here: the very place if it stands here unchanged. */
  public Span holding(String text) {
    int offset = text().indexOf(text);
    return offset >= 0
        ? file.span(start + offset, start + offset + text.length())
        : SourceFile.derived(text, this).whole();
  }

  /** The place in a user's file: this one, or the origin of the derived text that it lies in. */
  public Span written() {
    Span origin = file.origin();
    return origin == null ? this : origin;
  }

  /** The first line, from 1. */
  public int line() {
    return file.lineOf(start);
  }

  /** The first column in code points, from 1. */
  public int column() {
    return file.text().codePointCount(file.startOf(line()), start) + 1;
  }

  @Override
  public String toString() {
    return file.path() + ":" + line() + ":" + column();
  }
}
