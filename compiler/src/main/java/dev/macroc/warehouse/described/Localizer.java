package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.sql.translate.DuckDbTranslator;
import dev.macroc.sql.translate.Relations;
import dev.macroc.sql.translate.Translation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Rewrites a query so that embedded DuckDB can run it over the tables that stand for its own. */
final class Localizer {
  static final String REFUSED = "untranslatable";

  /** Names whose values would be those of the embedded database, not of the described one. */
  private static final List<String> PRIVATE_PREFIXES =
      List.of("duckdb_", "pragma_", "pg_", "sqlite_", "macroc_");

  private static final Set<String> PRIVATE_NAMES =
      Set.of(
          "information_schema",
          "current_database",
          "current_catalog",
          "current_schema",
          "current_schemas",
          "current_setting",
          "current_user",
          "session_user",
          "query_table");

  private Localizer() {}

  /** {@code loader} puts each table that the query reads on DuckDB. */
  static String localize(SqlText query, Schema schema, Function<Stored, Loaded> loader) {
    Function<List<String>, Optional<Loaded>> tables =
        name -> InformationSchema.find(name, query, schema).or(() -> schema.find(name)).map(loader);
    if (query.dialect() == Dialect.DUCKDB) {
      return renameTables(query, tables);
    }
    Translation translation =
        DuckDbTranslator.translate(
            query.text(), query.dialect(), name -> tables.apply(name).map(Localizer::typed));
    if (translation instanceof Translation.Refused refused) {
      throw refusal(refused.reason());
    }
    return ((Translation.Translated) translation).sql();
  }

  private static Relations.Table typed(Loaded table) {
    return new Relations.Table(
        table.name(),
        table.columns().stream()
            .map(column -> new Relations.Column(column.name(), column.type()))
            .toList());
  }

  /** DuckDB's own SQL needs no parsing: only the names of its tables change. */
  private static String renameTables(
      SqlText query, Function<List<String>, Optional<Loaded>> tables) {
    if (query.at(0).equals("show") || query.has("(", "show") || query.has("query", "(")) {
      throw refusal("it asks about the database itself");
    }
    List<Lexeme> tokens = query.tokens();
    StringBuilder sql = new StringBuilder();
    int copied = 0;
    int index = 0;
    while (index < tokens.size()) {
      SqlText.Name name = query.nameAt(index);
      Optional<Loaded> table =
          namesTable(query, index, name) ? tables.apply(name.parts()) : Optional.empty();
      if (table.isPresent()) {
        sql.append(query.text(), copied, tokens.get(index).start()).append(table.get().name());
        copied = tokens.get(name.end() - 1).end();
      } else {
        refusePrivateNames(query, index, name);
      }
      index = Math.max(name.end(), index + 1);
    }
    return sql.append(query.text(), copied, query.text().length()).toString();
  }

  /** A column that is taken for a table here makes DuckDB fail, so a mistake is never silent. */
  private static boolean namesTable(SqlText query, int index, SqlText.Name name) {
    return switch (name.parts().size()) {
      case 0 -> false;
      case 1 -> followsFrom(query, index) && !mayBeCte(query, name.parts().get(0));
      case 2 -> followsFrom(query, index) || query.at(index - 1).equals(",");
      default -> true;
    };
  }

  private static boolean followsFrom(SqlText query, int index) {
    return Set.of("from", "join", "table", "describe", "summarize", "pivot", "unpivot")
        .contains(query.at(index - 1));
  }

  private static boolean mayBeCte(SqlText query, String name) {
    for (int i = 1; i < query.tokens().size(); i++) {
      if (query.tokens().get(i).value().equalsIgnoreCase(name)
          && Set.of("with", "recursive", ",").contains(query.at(i - 1))
          && (query.at(i + 1).equals("as") || query.at(i + 1).equals("("))) {
        return true;
      }
    }
    return false;
  }

  private static void refusePrivateNames(SqlText query, int index, SqlText.Name name) {
    boolean tableOrCall = followsFrom(query, index) || query.at(name.end()).equals("(");
    for (String part : name.parts()) {
      String word = SqlText.lower(part);
      if (PRIVATE_NAMES.contains(word)
          || (tableOrCall && PRIVATE_PREFIXES.stream().anyMatch(word::startsWith))) {
        throw refusal(
            "it asks for " + String.join(".", name.parts()) + ", which only the warehouse knows");
      }
    }
  }

  private static Fault refusal(String reason) {
    return new Fault(REFUSED, reason);
  }
}
