package dev.macroc.warehouse;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Rendered;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Tables;
import dev.macroc.warehouse.Question.Topic;
import dev.macroc.warehouse.agate.Table;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One node's conversation with a database, and the record of it. It belongs to one thread. */
public final class Session {
  /**
   * SQL that was sent.
   *
   * @param sql one or more statements
   * @param fetched whether its result was wanted
   * @param tables the tables as they were just before it
   */
  public record Statement(Rendered sql, boolean fetched, Tables tables) {}

  private final Dialect dialect;
  private final Scenario scenario;
  private final Database database;
  private final List<Statement> statements = new ArrayList<>();
  private final Set<Question> questions = new LinkedHashSet<>();
  private boolean foundColumns;
  private final RelationCache cache = new RelationCache();

  public Session(Dialect dialect, Scenario scenario, Database database) {
    this.dialect = dialect;
    this.scenario = scenario;
    this.database = database;
  }

  public Dialect dialect() {
    return dialect;
  }

  public Scenario scenario() {
    return scenario;
  }

  public RelationCache cache() {
    return cache;
  }

  /** What has been sent, in order. */
  public List<Statement> statements() {
    return List.copyOf(statements);
  }

  /** What has been asked, in order and without repeats. */
  public List<Question> questions() {
    return List.copyOf(questions);
  }

  /** Whether the node has asked for the columns of a relation that exists. */
  public boolean hasFoundColumns() {
    return foundColumns;
  }

  /** Validates SQL against the tables that this node sees. No text is parsed twice. */
  public Analysis analyze(String sql) {
    return database.analyze(sql);
  }

  /** The tables as they are now. */
  public Tables tables() {
    return database.tables();
  }

  /** See {@link Database#relations}. */
  public List<Relation> relations(TableName name) {
    return ask(
        name.table() == null ? Topic.RELATIONS : Topic.RELATION,
        name.toString(),
        () -> database.relations(name));
  }

  public List<String> schemas(@Nullable String catalog) {
    return ask(Topic.SCHEMAS, String.valueOf(catalog), () -> database.schemas(catalog));
  }

  /** The columns of a relation. One that does not exist has none. */
  public List<Column> columns(Relation relation) {
    TableName name = TableName.of(relation);
    List<Column> columns = ask(Topic.COLUMNS, name.toString(), () -> database.columns(name));
    foundColumns |= !columns.isEmpty();
    return columns;
  }

  public List<Column> columnsOfQuery(String sql) {
    return ask(Topic.QUERY_COLUMNS, sql.strip(), () -> database.columnsOfQuery(sql));
  }

  /** Sends one or more statements. The result is empty unless {@code fetch} is set. */
  public Table execute(Rendered sql, boolean fetch) {
    statements.add(new Statement(sql, fetch, database.tables()));
    return fetch
        ? ask(Topic.QUERY, sql.text().strip(), () -> database.execute(sql.text(), true))
        : database.execute(sql.text(), false).value();
  }

  public void forget(Relation relation) {
    cache.dropped(relation);
    database.execute("drop table if exists " + relation.render(), false);
  }

  private <T> T ask(Topic topic, String subject, Supplier<Database.Answer<T>> asking) {
    try {
      Database.Answer<T> answer = asking.get();
      questions.add(new Question(topic, subject, answer.origin()));
      return answer.value();
    } catch (Fault unanswered) {
      questions.add(new Question(topic, subject, null));
      throw unanswered;
    }
  }
}
