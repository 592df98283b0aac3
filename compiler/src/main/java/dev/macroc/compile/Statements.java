package dev.macroc.compile;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A plan as a list of single statements. */
public final class Statements {
  private Statements() {}

  /** What a session sent, split at semicolons. */
  public static List<String> of(Session session) {
    List<String> statements = new ArrayList<>();
    for (Session.Statement sent : session.statements()) {
      statements.addAll(split(sent.sql().text(), session.dialect()));
    }
    return statements;
  }

  /** Statements as one text, each ending in a semicolon. */
  public static String script(List<String> statements) {
    return statements.stream()
        .map(
            statement ->
                statement
                    + (statement.lines().allMatch(line -> line.startsWith("--")) ? "\n" : ";\n"))
        .collect(Collectors.joining("\n"));
  }

  /** The statements of a script, each a part of its text. */
  public static List<String> split(String script, Dialect dialect) {
    List<String> statements = new ArrayList<>();
    int start = 0;
    int end = 0;
    for (Lexeme token : Lexeme.scan(script, dialect)) {
      if (script.charAt(token.start()) != ';') {
        end = token.end();
        continue;
      }
      if (end > start) {
        statements.add(script.substring(start, end).strip());
      }
      start = token.end();
    }
    if (end > start || (start == 0 && !script.isBlank())) {
      statements.add(script.substring(start, end > start ? end : script.length()).strip());
    }
    return statements;
  }
}
