package dev.macroc.simulate;

import static java.util.stream.Collectors.joining;

import dev.macroc.compile.Graph;
import dev.macroc.compile.GraphUpstream;
import dev.macroc.compile.node.Node;
import dev.macroc.compile.node.ResourceType;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.sql.parse.Lexeme;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.Data;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads the tables that a history gives, step by step. */
final class Inputs {
  private final LiveDatabase database;
  private final Map<String, List<Data>> givenByInput = new HashMap<>();
  private final Map<String, Integer> timesLoaded = new HashMap<>();
  private final Set<String> givenNodes = new HashSet<>();

  Inputs(History history, LiveDatabase database) {
    this.database = database;
    history.steps().stream()
        .flatMap(step -> step.given().stream())
        .forEach(
            given ->
                givenByInput
                    .computeIfAbsent(given.input(), input -> new ArrayList<>())
                    .add(given.data()));
  }

  /** Whether the steps so far have given this node's rows. */
  boolean gives(Node node) {
    return givenNodes.contains(node.id());
  }

  /** What to add to the history, if a source has no table. */
  Optional<String> adviceIfMissing(Node source) {
    return database.relations(TableName.of(source.relation())).value().isEmpty()
        ? Optional.of(
            "the history gives no rows for one of its sources. Select other nodes, or add under 'given':\n- input: %s\n  rows: []"
                .formatted(GraphUpstream.describe(source).reference()))
        : Optional.empty();
  }

  /** Replaces the tables that a step names. Call it once for each step, in order. */
  void load(History.Step step, Graph graph) {
    Map<String, Upstream.Resource> byReference = new HashMap<>();
    for (Node node : graph.whole().nodes()) {
      if (node.type() == ResourceType.SOURCE || node.type().isRefable()) {
        Upstream.Resource described = GraphUpstream.describe(node);
        byReference.putIfAbsent(described.reference(), described);
        byReference.put(
            described.reference().replaceFirst("^ref\\(", "ref('" + node.packageName() + "', "),
            described);
      }
    }
    for (Fixture.OfRelation given : step.given()) {
      Upstream.Resource node = byReference.get(given.input());
      if (node == null && given.namesNode()) {
        throw Diagnostic.error("invalid-fixture", "the project has no " + given.input())
            .at(given.span())
            .suggest(given.input(), byReference.keySet())
            .fault();
      }
      try {
        load(given, node, graph);
      } catch (Fault fault) {
        throw Diagnostic.error(
                "invalid-fixture",
                "cannot load " + given.input() + ": " + fault.diagnostic().message())
            .at(given.span())
            .fault();
      }
    }
  }

  private void load(Fixture.OfRelation given, Upstream.@Nullable Resource node, Graph graph) {
    if (node != null && "ephemeral".equals(node.config().get("materialized"))) {
      throw new Fault("unsupported", "it is ephemeral, so give the rows of its parents");
    }
    TableName name = node == null ? named(given.input(), graph) : TableName.of(node.relation());
    int index = timesLoaded.merge(given.input(), 1, Integer::sum) - 1;
    if (node != null) {
      givenNodes.add(node.id());
    }
    database.prepareFor(name);
    database.drop(name);
    if (!given.exists()) {
      return;
    }
    InputColumns columns =
        new InputColumns(
            node == null ? List.of() : node.columns(),
            givenByInput.getOrDefault(given.input(), List.of()));
    Data data = given.data();
    if (data.sql() == null) {
      loadRows(name, columns.at(index), data.rows());
    } else {
      String items =
          data.columns().isEmpty()
              ? "*"
              : data.columns().stream().map(Inputs::selectItem).collect(joining(", "));
      database.execute(
          "create table %s as select %s from (\n%s\n)"
              .formatted(LiveDatabase.quoted(name), items, data.sql().replaceFirst(";\\s*$", "")),
          false);
    }
  }

  private void loadRows(TableName table, List<DuckDb.Column> columns, Data.@Nullable Rows rows) {
    if (columns.isEmpty()) {
      throw new Fault(
          "invalid-fixture", "it has no rows to tell its columns by, so list them under 'columns'");
    }
    Map<String, String> spelling = new HashMap<>();
    (rows == null ? List.<String>of() : rows.names())
        .forEach(name -> spelling.put(InputColumns.key(name), name));
    List<String> names =
        columns.stream()
            .map(column -> spelling.getOrDefault(InputColumns.key(column.name()), column.name()))
            .toList();
    List<Map<String, String>> values = rows == null ? List.of() : rows.values();
    database.load(table, columns, sink -> values.forEach(row -> sink.accept(cells(row, names))));
  }

  private static List<@Nullable String> cells(Map<String, String> row, List<String> names) {
    List<@Nullable String> cells = new ArrayList<>(names.size());
    names.forEach(name -> cells.add(row.get(name)));
    return cells;
  }

  private static String selectItem(Data.Column column) {
    String type = column.type();
    return type == null
        ? column.name()
        : "cast(%s as %s) as %1$s".formatted(column.name(), InputColumns.onDuckDb(type));
  }

  /** A table that the project does not declare. The parts that are left out are the target's. */
  private static TableName named(String sql, Graph graph) {
    List<String> parts =
        Lexeme.scan(sql, Dialect.DUCKDB).stream()
            .filter(Lexeme::isName)
            .map(Lexeme::value)
            .toList();
    int size = parts.size();
    if (size == 0 || size > 3) {
      throw new Fault(
          "invalid-fixture", "write ref('name'), source('name', 'table') or database.schema.table");
    }
    return new TableName(
        size == 3 ? parts.get(0) : graph.project().target().database(),
        size >= 2 ? parts.get(size - 2) : graph.project().target().schema(),
        parts.get(size - 1));
  }
}
