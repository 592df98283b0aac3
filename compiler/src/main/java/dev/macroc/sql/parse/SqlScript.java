package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.tree.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * The statements of a text. A statement that cannot be read gives one error and does not hide those
 * after it.
 */
public record SqlScript(List<Entry> entries, List<SyntaxError> errors) {
  /** How deep expressions, queries, joins and types may nest. DuckDB's own limit is the same. */
  public static final int MAX_NESTING = 1000;

  /** A statement and its offsets in the text, without its semicolon. */
  public record Entry(Statement statement, int start, int end) {}

  public static SqlScript parse(String sql, Dialect dialect) {
    var entries = new ArrayList<Entry>();
    var errors = new ArrayList<SyntaxError>();
    var lexer = new Lexer(sql, dialect);
    StatementTokens tokens;
    do {
      tokens = new StatementTokens(lexer, dialect);
      if (tokens.isEmpty()) {
        continue;
      }
      int start = tokens.head().next.start;
      int end = tokens.last().end;
      try {
        entries.add(new Entry(new Grammar(sql, dialect, tokens.head()).Statement(), start, end));
      } catch (ParseException exception) {
        errors.add(Messages.of(exception, tokens, sql));
      } catch (StackOverflowError smallStack) {
        errors.add(new SyntaxError(start, end, "this statement nests too deeply"));
      }
    } while (!tokens.endsText());
    return new SqlScript(List.copyOf(entries), List.copyOf(errors));
  }

  public List<Statement> statements() {
    return entries.stream().map(Entry::statement).toList();
  }
}
