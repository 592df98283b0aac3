package dev.macroc.simulate;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderClock;
import dev.macroc.project.Target;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Validator;
import dev.macroc.warehouse.Column;
import dev.macroc.warehouse.Database;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.described.SqlText;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A database that executes what it is sent, and answers from its own catalog. */
record LiveDatabase(DuckDb duckDb) implements Database {
  private static final String ORIGIN = "the simulation";
  private static final String TEMPORARY = "temp";

  /** Each statement commits itself. A failure ends the history, so nothing needs rolling back. */
  private static final Set<String> TRANSACTION_CONTROL = Set.of("begin", "start", "commit", "end");

  @Override
  public Answer<List<Relation>> relations(TableName name) {
    String query =
        """
        select * from (
          select database_name, schema_name, table_name, 'table' from duckdb_tables()
          union all
          select database_name, schema_name, view_name, 'view' from duckdb_views() where not internal
        ) where
        """;
    return answer(
        duckDb.query(query + matching(name)).rows().stream()
            .map(
                row ->
                    new TableName(text(row, 0), text(row, 1), text(row, 2))
                        .toRelation(Dialect.DUCKDB, text(row, 3)))
            .toList());
  }

  @Override
  public Answer<List<String>> schemas(@Nullable String database) {
    String query =
        "select distinct schema_name from duckdb_schemas() where "
            + matching("database_name", database)
            + " order by 1";
    return answer(duckDb.query(query).rows().stream().map(row -> text(row, 0)).toList());
  }

  @Override
  public Answer<List<Column>> columns(TableName name) {
    return relations(name).value().stream()
        .findFirst()
        .map(relation -> columnsOfQuery("from " + relation.render()))
        .orElseGet(() -> answer(List.of()));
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
    // A statement has DuckDB's time limit, and does not count against the template's.
    return answer(RenderClock.stoppedFor(() -> executeEach(sql, fetch)));
  }

  private Table executeEach(String sql, boolean fetch) {
    Table result = Table.EMPTY;
    for (SqlText statement : SqlText.split(Dialect.DUCKDB, sql)) {
      if (fetch && !statement.isCommand()) {
        result = duckDb.query(statement.text()).toTable();
      } else if (!TRANSACTION_CONTROL.contains(statement.at(0))) {
        duckDb.execute(statement.text());
        result = Table.EMPTY;
      }
    }
    return result;
  }

  @Override
  public Analysis analyze(String sql) {
    return Validator.validate(sql, Dialect.DUCKDB, tables());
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
              + new TableName(name.database(), name.schema(), null)
                  .toRelation(Dialect.DUCKDB, "table")
                  .render());
    }
  }

  void drop(TableName name) {
    for (Relation relation : relations(name).value()) {
      duckDb.execute("drop " + relation.type() + " if exists " + relation.render());
    }
  }

  /** dbt gives each node a connection of its own, whose temporary tables go with it. */
  void dropTemporaryTables() {
    drop(new TableName(TEMPORARY, null, null));
  }

  private static String matching(TableName name) {
    return String.join(
        " and ",
        matching("database_name", name.database()),
        matching("schema_name", name.schema()),
        matching("table_name", name.table()));
  }

  private static String matching(String column, @Nullable String name) {
    return name == null
        ? "true"
        : "lower(%s) = lower('%s')".formatted(column, name.replace("'", "''"));
  }

  private static String text(List<@Nullable Object> row, int column) {
    return String.valueOf(row.get(column));
  }

  private static <T> Answer<T> answer(T value) {
    return new Answer<>(value, ORIGIN);
  }
}
