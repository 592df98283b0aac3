package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.validate.Analysis;
import dev.macroc.sql.validate.Tables;
import dev.macroc.warehouse.Column;
import dev.macroc.warehouse.Database;
import dev.macroc.warehouse.Question;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.agate.Table;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The described warehouse as one node sees it, with the changes that the node has made. */
final class NodeDatabase implements Database {
  private static final String QUERY = "the query";

  private final World world;
  private final World.Viewpoint viewpoint;
  private final Dialect dialect;

  /** The statements that change something. They are read only once a question follows them. */
  private final List<SqlText> changes = new ArrayList<>();

  /** The schema before each of those changes, as far as it has been needed. */
  private final List<Schema> history = new ArrayList<>();

  NodeDatabase(World world, World.Viewpoint viewpoint) {
    this.world = world;
    this.viewpoint = viewpoint;
    this.dialect = world.dialect;
  }

  Schema schema() {
    return schemaAfter(changes.size());
  }

  private synchronized Schema schemaAfter(int count) {
    if (history.isEmpty()) {
      history.add(world.schema(viewpoint));
    }
    for (int done = history.size() - 1; done < count; done++) {
      history.add(new Changes(history.get(done), changes.get(done)).apply());
    }
    return history.get(count);
  }

  @Override
  public Answer<List<Relation>> relations(TableName name) {
    List<Stored> found = schema().matching(name);
    List<Relation> relations = new ArrayList<>();
    for (Stored table : found) {
      String database = table.name.database() != null ? table.name.database() : name.database();
      relations.add(
          new TableName(database, table.name.schema(), table.name.table())
              .toRelation(dialect, table.type));
    }
    String origin =
        name.table() == null
            ? "the description"
            : found.isEmpty() ? world.absence() : found.get(0).origin;
    return new Answer<>(relations, origin);
  }

  @Override
  public Answer<List<String>> schemas(@Nullable String database) {
    TableName pattern = new TableName(database, null, null);
    List<String> names =
        Stream.concat(
                schema().matching(pattern).stream().map(table -> table.name),
                world.targets(pattern))
            .map(TableName::schema)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return new Answer<>(names, "the description");
  }

  @Override
  public Answer<List<Column>> columns(TableName name) {
    return schema()
        .find(name)
        .map(table -> columns(table.layout(), table.reference))
        .orElseGet(() -> new Answer<>(List.of(), world.absence()));
  }

  @Override
  public Answer<List<Column>> columnsOfQuery(String sql) {
    return columns(layoutOf(sql), QUERY);
  }

  private Layout layoutOf(String sql) {
    return world
        .canned(sql)
        .map(CannedAnswer::layout)
        .orElseGet(() -> infer(sql).layout(QUERY, Gap.columnsOfQuery(sql)));
  }

  private Answer<List<Column>> columns(Layout layout, String subject) {
    List<Column> columns =
        layout.require(subject).stream()
            .map(slot -> Column.of(dialect, slot.name(), slot.type()))
            .toList();
    world.noteTrusted(layout.yamlSources());
    return new Answer<>(columns, layout.origin());
  }

  @Override
  public Answer<Table> execute(String sql, boolean fetch) {
    List<SqlText> statements = SqlText.split(dialect, sql);
    SqlText last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    statements.stream().filter(SqlText::isChange).forEach(changes::add);
    Optional<CannedAnswer> canned =
        fetch && last != null ? world.canned(last.text()) : Optional.empty();
    if (last == null || !fetch || (canned.isEmpty() && last.isCommand())) {
      return new Answer<>(Table.EMPTY, "the statement, which gives no rows");
    }
    try {
      return canned.isPresent() ? canned.get().answer(schema(), last.givesNoRows()) : query(last);
    } catch (Fault fault) {
      if (fault.diagnostic().code().equals(Fixture.INVALID)) {
        throw fault;
      }
      Gap gap = Gap.behind(fault, QUERY, Gap.answerTo(last.text()));
      throw world.isEmpty()
          ? Diagnostic.error(Question.UNANSWERABLE, "the empty warehouse cannot answer a query")
              .note(gap.reason())
              .fault()
          : gap.fault("the result of a query");
    }
  }

  private Answer<Table> query(SqlText query) {
    if (query.isChange()) {
      throw new Fault(
          Question.UNANSWERABLE, "macroc does not run statements that change something");
    }
    if (query.givesNoRows()) {
      Answer<List<Column>> columns = columnsOfQuery(query.text());
      return new Answer<>(
          Table.of(columns.value().stream().map(Column::name).toList(), List.of()),
          columns.origin());
    }
    DuckDb.Result result = schema().engine().run(query, schema());
    if (result.rows().isEmpty()
        && !world.isEmpty()
        && InformationSchema.searchedBy(query)
            .anyMatch(place -> world.targets(place).findAny().isEmpty())) {
      throw new Fault(
          Question.UNANSWERABLE,
          "it searches a database in which the project builds nothing, and finds nothing that is declared");
    }
    return new Answer<>(result.toTable(), "DuckDB, over seeds and fixture rows");
  }

  @Override
  public Tables tables() {
    int count = changes.size();
    return Stored.asTables(name -> schemaAfter(count).find(name));
  }

  @Override
  public Analysis analyze(String sql) {
    return infer(sql).analysis();
  }

  Inference infer(String sql) {
    return changes.isEmpty() ? world.infer(viewpoint, sql, schema()) : Inference.of(sql, schema());
  }
}
