package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.jinja.RenderClock;
import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.Once;
import dev.macroc.warehouse.Question;
import dev.macroc.warehouse.Scenario;
import dev.macroc.warehouse.Session;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream.DeclaredColumn;
import dev.macroc.warehouse.Upstream.Kind;
import dev.macroc.warehouse.Upstream.Resource;
import dev.macroc.warehouse.adapter.Adapter;
import dev.macroc.warehouse.seed.Seed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The relation that a seed, a model or a snapshot leaves after its first run. */
final class NodeTable {
  /** The materializations whose relation holds just what the model's query gives. */
  private static final Set<String> PLAIN =
      Set.of("view", "table", "incremental", "materialized_view", "dynamic_table");

  private final World world;
  private final Dialect dialect;
  private final Resource node;
  private final TableName name;
  private final String materialization;
  private final Supplier<Seed> seed = new Once<>(this::readSeed);
  private final Supplier<Compiled> compiled = new Once<>(this::compile);
  private final Supplier<Stored> planned = new Once<>(this::plan);

  /** A model's SQL, and the database as its rendering left it. */
  private record Compiled(String sql, NodeDatabase database) {}

  NodeTable(World world, Resource node, TableName name) {
    this.world = world;
    this.dialect = world.dialect;
    this.node = node;
    this.name = name;
    this.materialization = Py.str(node.config().getOrDefault("materialized", "view"));
  }

  String type() {
    if (materialization.equals("dynamic_table") && dialect == Dialect.SNOWFLAKE) {
      return materialization;
    }
    return materialization.equals("view") || materialization.equals("materialized_view")
        ? materialization
        : "table";
  }

  Layout layout() {
    if (node.kind() == Kind.SEED) {
      return seedLayout();
    }
    boolean needsPlan = !PLAIN.contains(materialization) || hidesPartitionColumn();
    if (needsPlan || hooksMayWrite()) {
      Layout layout =
          Layout.orGap(() -> planned.get().layout().from("its first-run plan"), node.reference());
      // A hook that cannot be followed hides the query's columns only if it speaks of altering
      // them.
      if (layout.isKnown()
          || needsPlan
          || hooks().anyMatch(hook -> SqlText.lower(hook).contains("alter"))) {
        return layout;
      }
    }
    // A view's contract is checked, but does not set the order of its columns.
    if (hasContract() && !type().equals("view")) {
      return contract();
    }
    Layout inferred =
        Layout.orGap(
            () ->
                compiled
                    .get()
                    .database()
                    .infer(compiled.get().sql())
                    .layout(node.reference(), Gap.columnsOf(node.reference())),
            node.reference());
    return !hasContract()
        ? inferred
        : inferred.isKnown() ? inferred.withTypesFrom(contract()) : contract();
  }

  Loaded rows(Stored self) {
    if (node.kind() == Kind.SEED) {
      // Some packages ship seeds with only a header, and fill them from a hook.
      if (hooksMayWrite()) {
        throw new Gap(
                "a post-hook may change the rows of " + node.reference(),
                Gap.rowsOf(node.reference()))
            .fault("the rows of " + node.reference());
      }
      return world.engine.load(self, seed.get()::forEachRow);
    }
    if (!PLAIN.contains(materialization) || hooksMayWrite()) {
      return planned.get().rows();
    }
    List<SqlText> statements = SqlText.split(dialect, compiled.get().sql());
    if (statements.size() != 1) {
      throw new Fault(Question.UNANSWERABLE, "its SQL is not one query");
    }
    Loaded rows = world.engine.build(self, statements.get(0), compiled.get().database().schema());
    return hasContract() ? world.engine.conform(self, rows) : rows;
  }

  /**
   * Whether any post-hook is more than a plain command such as a grant. A macro may be anything.
   */
  private boolean hooksMayWrite() {
    return hooks()
        .flatMap(sql -> SqlText.split(dialect, sql).stream())
        .anyMatch(text -> text.isChange() || !text.isCommand());
  }

  /** The post-hooks, unrendered. */
  private Stream<String> hooks() {
    return Py.toList(node.config().getOrDefault("post-hook", List.of())).stream()
        .map(hook -> Py.str(hook instanceof Map<?, ?> map ? Py.orNone(map.get("sql")) : hook));
  }

  /** BigQuery keeps the column of an ingestion-time partition as a pseudo-column. */
  private boolean hidesPartitionColumn() {
    return node.config().get("partition_by") instanceof Map<?, ?> partitioning
        && Py.isTrue(Py.orNone(partitioning.get("time_ingestion_partitioning")));
  }

  private boolean hasContract() {
    return node.config().get("contract") instanceof Map<?, ?> contract
        && Py.isTrue(Py.orNone(contract.get("enforced")))
        && !node.columns().isEmpty();
  }

  private Layout contract() {
    return Layout.of(declared(dialect, node), "its contract");
  }

  /**
   * The columns that a node's YAML lists. The fields of a struct may be listed under dotted names.
   */
  static List<Layout.Slot> declared(Dialect dialect, Resource node) {
    Map<String, Layout.Slot> slots = new LinkedHashMap<>();
    for (DeclaredColumn column : node.columns()) {
      boolean nested = dialect == Dialect.BIGQUERY && column.name().contains(".");
      String written =
          nested ? column.name().substring(0, column.name().indexOf('.')) : column.name();
      String name =
          FixtureTable.stored(dialect, column.quote() ? Names.quote(dialect, written) : written);
      String type = nested ? null : column.dataType();
      Gap gap =
          new Gap(
              "the YAML of " + node.reference() + " does not give it whole",
              Gap.columnsOf(node.reference()));
      slots.put(
          name,
          type != null
              ? Layout.Slot.typed(dialect, name, () -> aliased(dialect, type))
              : Layout.Slot.untyped(
                  name,
                  () -> {
                    throw gap.fault("the type of column " + name + " of " + node.reference());
                  }));
    }
    return List.copyOf(slots.values());
  }

  /** dbt lets YAML say {@code string} where the warehouse says {@code text}. */
  private static String aliased(Dialect dialect, String type) {
    return type.equalsIgnoreCase("string") && dialect != Dialect.SPARK ? "text" : type;
  }

  private Layout seedLayout() {
    Seed file = seed.get();
    boolean quoted =
        Adapter.quotesSeedColumns(dialect, Py.orNone(node.config().get("quote_columns")));
    return Layout.of(
        IntStream.range(0, file.names().size())
            .mapToObj(
                i ->
                    Layout.Slot.typed(
                        dialect,
                        Names.storedColumn(dialect, file.names().get(i), quoted),
                        () -> RenderClock.stoppedFor(() -> file.type(i))))
            .toList(),
        "its seed file");
  }

  private Seed readSeed() {
    return Seed.of(dialect, Objects.requireNonNull(node.seedFile()), node.config());
  }

  private Compiled compile() {
    NodeDatabase database = firstRun();
    return new Compiled(world.upstream.compile(node.id(), session(database)), database);
  }

  private Stored plan() {
    NodeDatabase database = firstRun();
    world.upstream.run(node.id(), session(database));
    return database
        .schema()
        .find(name)
        .orElseThrow(() -> new Fault(Question.UNANSWERABLE, "its plan does not create " + name));
  }

  private NodeDatabase firstRun() {
    return new NodeDatabase(world, new World.Viewpoint(node.id(), false));
  }

  private Session session(NodeDatabase database) {
    return new Session(dialect, Scenario.FIRST_RUN, database);
  }
}
