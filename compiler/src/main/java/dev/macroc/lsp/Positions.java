package dev.macroc.lsp;

import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** The protocol's positions: lines from 0, and UTF-16 units within a line. */
final class Positions {
  private Positions() {}

  static Range range(Span span) {
    return new Range(position(span.file(), span.start()), position(span.file(), span.end()));
  }

  /** A position past the end of its line means the end of that line. */
  static int offset(SourceFile file, Position position) {
    int line = Math.min(Math.max(position.getLine(), 0), file.text().length() + 1) + 1;
    int character = Math.max(position.getCharacter(), 0);
    return file.startOf(line) + Math.min(character, file.line(line).length());
  }

  private static Position position(SourceFile file, int offset) {
    int line = file.lineOf(offset);
    return new Position(line - 1, offset - file.startOf(line));
  }
}
