package dev.macroc.diagnostic;

/** The part of a file from {@code start} up to, and not including, {@code end}. */
public record Span(SourceFile file, int start, int end) {
  public String text() {
    return file.text().substring(start, end);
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
