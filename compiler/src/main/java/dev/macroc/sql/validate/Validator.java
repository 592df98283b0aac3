package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.SqlScript;
import dev.macroc.sql.parse.SyntaxError;
import java.util.List;

/** Parses and validates SQL in one dialect. */
public final class Validator {
  private Validator() {}

  /** Never throws for bad SQL: a syntax error is a finding, and leaves the output open. */
  public static Analysis validate(String sql, Dialect dialect, Tables tables) {
    return validate(SqlScript.parse(sql, dialect), dialect, tables);
  }

  public static Analysis validate(SqlScript script, Dialect dialect, Tables tables) {
    return validate(script, new Pass(dialect, tables, false));
  }

  static Analysis validate(SqlScript script, Pass pass) {
    for (SyntaxError error : script.errors()) {
      Diagnostic diagnostic = Diagnostic.error(Rule.SYNTAX.code(), error.message());
      pass.findings().add(new Finding(diagnostic, error.start(), error.end()));
    }
    Columns output = Columns.OPEN;
    for (SqlScript.Entry entry : script.entries()) {
      try {
        output = Statements.check(entry.statement(), new Scope(pass));
      } catch (StackOverflowError tooDeep) {
        Diagnostic diagnostic =
            Diagnostic.error(Rule.SYNTAX.code(), "the statement is nested too deeply to check");
        List<Finding> only = List.of(new Finding(diagnostic, entry.start(), entry.end()));
        return new Analysis(only, List.of(), Shape.OPEN, Shape.Coverage.OPEN);
      }
    }
    if (!script.errors().isEmpty()) {
      return new Analysis(pass.findings().all(), List.of(), Shape.OPEN, Shape.Coverage.OPEN);
    }
    Columns result = output;
    Findings ifStored = pass.apart(() -> Statements.checkStorable(result, pass));
    return new Analysis(
        pass.findings().all(), ifStored.all(), output.asTable(pass).shape(), pass.catalog.least());
  }
}
