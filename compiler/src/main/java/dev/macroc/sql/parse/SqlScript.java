package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.Statement;
import java.util.List;

/**
 * The statements of a text. A statement that cannot be read gives one error and does not hide those
 * after it.
 */
public record SqlScript(List<Entry> entries, List<SyntaxError> errors) {
  /** A statement and its offsets in the text, without its semicolon. */
  public record Entry(Statement statement, int start, int end) {}

  public static SqlScript parse(String sql, Dialect dialect) {
    throw new UnsupportedOperationException("the grammar is not generated yet");
  }

  public List<Statement> statements() {
    return entries.stream().map(Entry::statement).toList();
  }
}
