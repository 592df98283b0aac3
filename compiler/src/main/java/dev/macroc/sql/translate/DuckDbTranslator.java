package dev.macroc.sql.translate;

import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.SqlScript;
import dev.macroc.sql.tree.Statement;
import java.util.List;

/** Translates one query of Postgres, Redshift, Snowflake, BigQuery or Spark to DuckDB. */
public final class DuckDbTranslator {
  private DuckDbTranslator() {}

  public static Translation translate(String sql, Dialect from, Relations relations) {
    if (from == Dialect.DUCKDB) {
      throw new IllegalArgumentException("DuckDB's own SQL needs no translation");
    }
    SqlScript script = SqlScript.parse(sql, from);
    if (!script.errors().isEmpty()) {
      return new Translation.Refused(script.errors().get(0).message());
    }
    List<Statement> statements = script.statements();
    if (statements.size() != 1 || !(statements.get(0) instanceof Statement.Query query)) {
      return new Translation.Refused("only a single query is translated");
    }
    try {
      return new Translation.Translated(new Queries(sql, from, relations).result(query.query()));
    } catch (Refusal refusal) {
      return new Translation.Refused(String.valueOf(refusal.getMessage()));
    } catch (StackOverflowError longChain) {
      return new Translation.Refused("a chain of operators this long is not translated");
    }
  }
}
