package dev.macroc.simulate;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderClock;
import dev.macroc.project.Target;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Validator;
import dev.macroc.warehouse.Column;
import dev.macroc.warehouse.Database;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.described.SqlText;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database that executes what it is sent, and answers from its own catalog. */
final class LiveDatabase implements Database {
  private static final Set<String> DEFINITIONS = Set.of("create", "alter", "drop");

  /** Each statement commits itself. A failure ends the history, so nothing needs rolling back. */
  private static final Set<String> TRANSACTION_CONTROL = Set.of("begin", "start", "commit", "end");

  private final DuckDb duckDb;
  private final Catalog catalog;
  private final List<String> temporaryDrops = new ArrayList<>();

  LiveDatabase(DuckDb duckDb) {
    this.duckDb = duckDb;
    this.catalog = new Catalog(duckDb);
  }

  @Override
  public Answer<List<Relation>> relations(TableName name) {
    return answer(catalog.find(name));
  }

  @Override
  public Answer<List<String>> schemas(@Nullable String database) {
    return answer(
        duckDb
            .query("select database_name, schema_name from duckdb_schemas() order by 2")
            .rows()
            .stream()
            .filter(
                row -> database == null || database.equalsIgnoreCase(String.valueOf(row.get(0))))
            .map(row -> String.valueOf(row.get(1)))
            .distinct()
            .toList());
  }

  @Override
  public Answer<List<Column>> columns(TableName name) {
    try {
      return columnsOfQuery("from " + quoted(name));
    } catch (Fault fault) {
      if (catalog.find(name).isEmpty()) {
        return answer(List.of());
      }
      throw fault;
    }
  }

  @Override
  public Answer<List<Column>> columnsOfQuery(String sql) {
    return answer(
        duckDb.describe(sql).stream()
            .map(column -> Column.of(Dialect.DUCKDB, column.name(), column::type))
            .toList());
  }

  @Override
  public Answer<Table> execute(String sql, boolean fetch) {
    Table result = Table.EMPTY;
    for (SqlText statement : SqlText.split(Dialect.DUCKDB, sql)) {
      // A statement has DuckDB's time limit, and does not count against the template's.
      result = RenderClock.stoppedFor(() -> execute(statement, fetch));
    }
    return answer(result);
  }

  private Table execute(SqlText statement, boolean fetch) {
    if (fetch && !statement.isCommand()) {
      return duckDb.query(statement.text()).toTable();
    }
    if (!TRANSACTION_CONTROL.contains(statement.at(0))) {
      duckDb.execute(statement.text());
    }
    if (DEFINITIONS.contains(statement.at(0))) {
      follow(statement);
    }
    return Table.EMPTY;
  }

  /** Notes which relations a definition may have changed: those that it names before its query. */
  private void follow(SqlText definition) {
    List<Lexeme> head =
        definition.tokens().stream()
            .takeWhile(token -> !Set.of("as", "(").contains(token.spelling()))
            .toList();
    List<String> words = head.stream().map(Lexeme::spelling).toList();
    head.forEach(token -> catalog.doubt(token.value()));
    if (words.contains("schema")) {
      catalog.doubtAll();
    }
    boolean temporary =
        words.get(0).equals("create") && (words.contains("temp") || words.contains("temporary"));
    Stream.of("table", "view")
        .filter(kind -> temporary && words.contains(kind))
        .forEach(
            kind ->
                temporaryDrops.add(
                    "drop "
                        + kind
                        + " if exists temp.main."
                        + DuckDb.quote(head.get(head.size() - 1).value())));
  }

  @Override
  public Analysis analyze(String sql) {
    return Validator.validate(sql, Dialect.DUCKDB, tables());
  }

  /** dbt gives each node a connection of its own, whose temporary tables go with it. */
  void dropTemporaryTables() {
    temporaryDrops.forEach(duckDb::execute);
    temporaryDrops.clear();
  }

  /** Makes the target's database the one in which a name that has none is looked up. */
  void use(Target target) {
    prepareFor(new TableName(target.database(), target.schema(), null));
    duckDb.execute("use " + DuckDb.quote(String.valueOf(target.database())));
  }

  /** Makes the database and the schema of a relation, as dbt does before a run. */
  void prepareFor(TableName name) {
    if (name.database() != null) {
      duckDb.execute("attach if not exists ':memory:' as " + DuckDb.quote(name.database()));
    }
    if (name.schema() != null) {
      duckDb.execute(
          "create schema if not exists "
              + quoted(new TableName(name.database(), name.schema(), null)));
    }
  }

  void drop(TableName name) {
    catalog
        .find(name)
        .forEach(found -> execute("drop " + found.type() + " " + found.render(), false));
  }

  /** Creates or replaces a table. */
  void load(TableName name, List<DuckDb.Column> columns, DuckDb.Rows rows) {
    duckDb.load(quoted(name), columns, rows);
    catalog.doubt(String.valueOf(name.table()));
  }

  static String quoted(TableName name) {
    return name.toRelation(Dialect.DUCKDB, "table").render();
  }

  private static <T> Answer<T> answer(T value) {
    return new Answer<>(value, "the simulation");
  }
}
