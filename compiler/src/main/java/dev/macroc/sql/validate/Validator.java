package dev.macroc.sql.validate;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.SqlScript;
import dev.macroc.sql.parse.SyntaxError;
import dev.macroc.sql.tree.Statement;
import dev.macroc.sql.validate.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Parses and validates SQL in one dialect. */
public final class Validator {
  private static final Pattern DECLARE =
      Pattern.compile(
          "(?i)\\bdeclare\\s+(?:or\\s+replace\\s+)?(?:variable\\s+)?(\\w+(?:\\s*,\\s*\\w+)*+)");

  private Validator() {}

  /** Never throws for bad SQL: a syntax error is a finding, and leaves the output open. */
  public static Analysis validate(String sql, Dialect dialect, Tables tables) {
    return validate(sql, new Pass(dialect, tables, false));
  }

  /** The script variables that the DECLARE statements of a text define, as they are written. */
  public static List<String> declaredVariables(String sql) {
    return DECLARE
        .matcher(sql)
        .results()
        .flatMap(names -> Arrays.stream(names.group(1).split(",")))
        .map(String::strip)
        .toList();
  }

  static Analysis validate(String sql, Pass pass) {
    SqlScript script = SqlScript.parse(sql, pass.dialect);
    Scope scope = new Scope(pass);
    for (SyntaxError error : script.errors()) {
      Diagnostic diagnostic = Diagnostic.error(Rule.SYNTAX.code(), error.message());
      pass.findings().add(new Finding(diagnostic, error.start(), error.end()));
    }
    Columns output = Columns.OPEN;
    for (SqlScript.Entry entry : script.entries()) {
      if (entry.statement() instanceof Statement.Opaque) {
        declaredVariables(sql.substring(entry.start(), entry.end()))
            .forEach(name -> scope.parameters.add(pass.column(name, Type.UNKNOWN).key()));
      }
      try {
        output = Statements.check(entry.statement(), scope);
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
