package dev.macroc.warehouse.duckdb;

import static java.util.stream.Collectors.joining;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.agate.Table;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * One database in memory. It runs one statement at a time on one thread, so that rows come back in
 * the same order on every run. Whatever DuckDB rejects is a {@link Fault} with its message.
 */
public final class DuckDb implements AutoCloseable {
  /** The code of every fault that DuckDB raises. */
  public static final String FAULT = "duckdb";

  /** How a table's column ends if its query repeats the name. */
  private static final Pattern REPEATED = Pattern.compile("[_:]\\d+$");

  /** What one statement may use: time, the database's memory, and values in a result. */
  public record Limits(Duration time, int memoryMegabytes, int resultValues) {
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(8), 1024, 1_000_000);
  }

  /** A column, with its type as DuckDB spells it. */
  public record Column(String name, String type) {}

  /** A query's answer. {@link Values} lists the classes of its values. */
  public record Result(List<Column> columns, List<List<@Nullable Object>> rows) {
    /** The answer as a template gets it. */
    public Table toTable() {
      return Table.of(columns.stream().map(Column::name).toList(), rows);
    }
  }

  /** Gives each of some rows to a sink, as texts to be cast to the columns' types. */
  public interface Rows {
    void forEach(Consumer<List<@Nullable String>> sink);
  }

  private interface Work<T> {
    T on(Statement statement) throws SQLException;
  }

  private final DuckDBConnection connection;
  private final Limits limits;

  /**
   * Opens a database whose time zone is UTC. The first in a process loads the native library.
   *
   * @param now where the database's clock stands still
   */
  public DuckDb(Limits limits, Instant now) {
    this.limits = limits;
    Properties settings = new Properties();
    settings.setProperty("enable_external_access", "false");
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty("allow_community_extensions", "false");
    settings.setProperty("temp_directory", "");
    settings.setProperty("memory_limit", limits.memoryMegabytes() + "MiB");
    settings.setProperty("threads", "1");
    try {
      connection = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
    } catch (SQLException | LinkageError e) {
      throw new Fault(FAULT, "embedded DuckDB does not start on this machine: " + e);
    }
    execute("set global TimeZone = 'UTC'; set lock_configuration = true");
    stopClock(now);
  }

  /** Makes {@code now()} and its kin give this moment. */
  public void stopClock(Instant now) {
    String moment = "timestamptz '" + now + "'";
    execute(
        """
        create or replace temp macro now() as %1$s;
        create or replace temp macro get_current_timestamp() as %1$s;
        create or replace temp macro transaction_timestamp() as %1$s;
        create or replace temp macro current_localtimestamp() as (%1$s)::timestamp;
        create or replace temp macro "current_date"() as (%1$s)::date;
        create or replace temp macro today() as (%1$s)::date
        """
            .formatted(moment));
  }

  public static String quote(String name) {
    return Names.quote(Dialect.DUCKDB, name);
  }

  /** Runs statements for their effect. */
  public void execute(String sql) {
    run(statement -> statement.execute(sql));
  }

  /** The columns of a query, which is not run. */
  public List<Column> describe(String query) {
    return run(
        statement -> {
          try (PreparedStatement prepared = connection.prepareStatement(query)) {
            return columnsOf(prepared.getMetaData());
          }
        });
  }

  private static List<Column> columnsOf(ResultSetMetaData result) throws SQLException {
    List<Column> columns = new ArrayList<>();
    for (int i = 1; i <= result.getColumnCount(); i++) {
      columns.add(new Column(result.getColumnLabel(i), result.getColumnTypeName(i)));
    }
    return columns;
  }

  /** Runs one query, given without a semicolon. */
  public synchronized Result query(String query) {
    // A table counts against the memory limit, which a result set does not.
    execute(
        "create or replace temp table macroc_result as from (\n%s\n) limit %s"
            .formatted(query, limits.resultValues() + 1));
    try {
      Result result = run(this::readResult);
      boolean renamed =
          result.columns().stream().anyMatch(column -> REPEATED.matcher(column.name()).find());
      return renamed ? new Result(describe(query), result.rows()) : result;
    } finally {
      execute("drop table temp.macroc_result");
    }
  }

  private Result readResult(Statement statement) throws SQLException {
    Values values = new Values();
    List<List<@Nullable Object>> rows = new ArrayList<>();
    try (ResultSet result = statement.executeQuery("from temp.macroc_result")) {
      List<Column> columns = columnsOf(result.getMetaData());
      while (result.next()) {
        if ((rows.size() + 1L) * columns.size() > limits.resultValues()) {
          throw new Fault(FAULT, "the result has more than " + limits.resultValues() + " values");
        }
        List<@Nullable Object> row = new ArrayList<>(columns.size());
        for (int i = 0; i < columns.size(); i++) {
          row.add(values.read(result, i + 1, columns.get(i).type()));
        }
        rows.add(row);
      }
      return new Result(columns, rows);
    }
  }

  /**
   * Creates or replaces a table, and fills it.
   *
   * @param table the name as SQL text
   */
  public synchronized void load(String table, List<Column> columns, Rows rows) {
    String texts =
        columns.stream().map(column -> quote(column.name()) + " varchar").collect(joining(", "));
    execute("create or replace table memory.main.macroc_text (" + texts + ")");
    try {
      run(statement -> append(rows));
      String casts =
          columns.stream()
              .map(
                  column ->
                      "cast(%1$s as %2$s) as %1$s".formatted(quote(column.name()), column.type()))
              .collect(joining(", "));
      execute(
          "create or replace table %s as select %s from memory.main.macroc_text"
              .formatted(table, casts));
    } finally {
      execute("drop table memory.main.macroc_text");
    }
  }

  private long append(Rows rows) throws SQLException {
    try (DuckDBAppender appender = connection.createAppender("memory", "main", "macroc_text")) {
      rows.forEach(
          row -> {
            try {
              appender.beginRow();
              for (String value : row) {
                appender.append(value);
              }
              appender.endRow();
            } catch (SQLException e) {
              throw fault(e);
            }
          });
      return appender.flush();
    }
  }

  private synchronized <T> T run(Work<T> work) {
    try (Statement statement = connection.createStatement()) {
      statement.setQueryTimeout((int) limits.time().toSeconds());
      return work.on(statement);
    } catch (SQLException e) {
      throw fault(e);
    }
  }

  private Fault fault(SQLException e) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof SQLTimeoutException || message.startsWith("INTERRUPT")) {
      return new Fault(FAULT, "it ran for more than " + limits.time().toSeconds() + " seconds");
    }
    if (message.contains("Out of Memory Error")) {
      return new Fault(FAULT, "it needs more than " + limits.memoryMegabytes() + " MB of memory");
    }
    // Later lines quote the SQL and suggest names. A caller that rewrote the SQL drops that note.
    String[] parts = message.strip().split("\n", 2);
    Diagnostic diagnostic = Diagnostic.error(FAULT, parts[0]);
    return (parts.length == 1
            ? diagnostic
            : diagnostic.note(parts[1].strip().replaceAll("\n+", "\n")))
        .fault();
  }

  @Override
  public synchronized void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw fault(e);
    }
  }
}
