package dev.macroc.warehouse.described;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.RenderClock;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs the described warehouse's queries on one embedded DuckDB, which starts on first use.
 *
 * <p>Each table goes into a schema of its own and never changes, and queries are rewritten to name
 * it there. So a query reaches only what its node can see, whatever other threads have loaded.
 */
final class Engine implements AutoCloseable {
  /** The type of a column that holds nothing but nulls. */
  static final String NULL_TYPE = "\"NULL\"";

  private static final String SCHEMA_PREFIX = "macroc_";

  private final Dialect dialect;
  private final Instant now;
  private final AtomicInteger schemas = new AtomicInteger();
  private final Semaphore turn = new Semaphore(1);
  private volatile @Nullable DuckDb duckDb;

  Engine(Dialect dialect, Instant now) {
    this.dialect = dialect;
    this.now = now;
  }

  DuckDb.Result run(SqlText query, Schema schema) {
    String sql = Localizer.localize(query, schema, Stored::rows);
    return use(database -> database.query(sql));
  }

  /** The columns of a query in DuckDB's own dialect, as a table made of it would have them. */
  List<DuckDb.Column> describe(SqlText query, Schema schema) {
    // The columns of a pivot can depend on the rows.
    boolean needsRows = query.has("pivot") || query.has("pivot_wider");
    String sql = Localizer.localize(query, schema, needsRows ? Stored::rows : Stored::blank);
    return create("described", "from (\n" + sql + "\n) limit 0").columns();
  }

  /** Makes a table of a query's rows. Views would nest past DuckDB's limits in a long chain. */
  Loaded build(Stored table, SqlText query, Schema schema) {
    return create(
        table.name.table(), "from (\n" + Localizer.localize(query, schema, Stored::rows) + "\n)");
  }

  /**
   * Makes a table with the described columns of {@code table}, out of those that {@code source}
   * has.
   */
  Loaded conform(Stored table, Loaded source) {
    List<String> present =
        source.columns().stream().map(column -> SqlText.lower(column.name())).toList();
    return create(
        table.name.table(),
        columns(table).stream()
            .map(
                column ->
                    "cast(%s as %s) as %s"
                        .formatted(
                            present.contains(SqlText.lower(column.name()))
                                ? DuckDb.quote(column.name())
                                : "null",
                            column.type(),
                            DuckDb.quote(column.name())))
            .collect(joining(", ", "select ", " from " + source.name())));
  }

  /** Makes a table with the described columns of {@code table}, and these rows. */
  Loaded load(Stored table, DuckDb.Rows rows) {
    return load(table, columns(table), rows);
  }

  Loaded load(Stored table, List<DuckDb.Column> columns, DuckDb.Rows rows) {
    return use(
        database -> {
          String name = freshName(database, table.name.table());
          database.load(name, columns, rows);
          return new Loaded(name, columns);
        });
  }

  /** Makes a table with the name of {@code table} and the rows of {@code source}. */
  Loaded copy(Stored table, Loaded source) {
    return create(table.name.table(), "from " + source.name());
  }

  private Loaded create(@Nullable String table, String query) {
    return use(
        database -> {
          String name = freshName(database, table);
          database.execute("create table " + name + " as " + query);
          return new Loaded(name, database.describe("from " + name));
        });
  }

  private String freshName(DuckDb database, @Nullable String table) {
    String schema = SCHEMA_PREFIX + schemas.incrementAndGet();
    database.execute("create schema " + schema);
    return schema + "." + DuckDb.quote(String.valueOf(table));
  }

  private List<DuckDb.Column> columns(Stored table) {
    return table.layout().require(table.reference).stream().map(this::column).toList();
  }

  DuckDb.Column column(Layout.Slot slot) {
    return new DuckDb.Column(slot.name(), storageType(slot.type().get()));
  }

  /** The DuckDB type that holds the same values. A BLOB stands for one that no query may read. */
  private String storageType(String spelling) {
    if (dialect == Dialect.DUCKDB) {
      return spelling;
    }
    ColumnType type = ColumnType.parse(dialect, spelling);
    Integer scale = type.scale();
    return switch (type.family()) {
      case INTEGER -> type.name().matches("(?i)bigint|int64") ? "BIGINT" : "INTEGER";
      case DECIMAL ->
          scale == null
              ? "BLOB"
              : scale == 0 && dialect == Dialect.SNOWFLAKE
                  ? "BIGINT"
                  : "DECIMAL(" + type.precision() + "," + scale + ")";
      case FLOAT -> "DOUBLE";
      case TEXT -> "VARCHAR";
      case BOOLEAN, DATE, TIME -> type.family().name();
      case DATETIME -> "TIMESTAMP";
      case INSTANT -> "TIMESTAMP WITH TIME ZONE";
      case ARRAY, STRUCT, OTHER -> "BLOB";
    };
  }

  private <T> T use(Function<DuckDb, T> work) {
    try {
      return work.apply(RenderClock.stoppedFor(this::acquire));
    } catch (Fault fault) {
      // The schemas are numbered in the order in which threads came, and mean nothing to a user.
      String message = fault.diagnostic().message().replaceAll(SCHEMA_PREFIX + "\\d+\\.?", "");
      throw new Fault(fault.diagnostic().code(), message);
    } finally {
      turn.release();
    }
  }

  private DuckDb acquire() {
    turn.acquireUninterruptibly();
    if (duckDb == null) {
      duckDb = new DuckDb(DuckDb.Limits.DEFAULT, now);
    }
    return duckDb;
  }

  /** Call it once no session is in use. */
  @Override
  public void close() {
    if (duckDb != null) {
      duckDb.close();
    }
  }
}
