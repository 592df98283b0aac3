package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.Upstream.Kind;
import dev.macroc.warehouse.Upstream.Resource;
import dev.macroc.warehouse.fixture.Catalog;
import dev.macroc.warehouse.fixture.Data;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that is said about one relation name, and which of it wins for whom. */
final class Entry {
  /** How a relation stands to the node that asks. */
  private enum Standing {
    /** A seed or an ancestor, which this run has built. */
    BUILT,
    /** The node's own, left by an earlier run. */
    OWN,
    /** Anything else. Its node, if it has one, is never consulted: it may depend on the asker. */
    FOREIGN
  }

  final TableName name;

  private final World world;
  private final Map<Standing, Stored> tables = new EnumMap<>(Standing.class);
  private @Nullable Resource node;
  private @Nullable Resource source;
  private Catalog.@Nullable Entry catalog;
  private Fixture.@Nullable OfRelation fixture;

  Entry(World world, TableName name) {
    this.world = world;
    this.name = name;
  }

  void add(Resource added) {
    if (added.kind() != Kind.SOURCE) {
      node = added;
    } else if (source == null) {
      source = added;
    }
  }

  void add(Catalog.Entry listed) {
    catalog = listed;
  }

  void add(Fixture.OfRelation given) {
    fixture = fixture == null ? given : fixture;
  }

  boolean isBuilt() {
    return node != null;
  }

  Optional<Stored> seenFrom(World.Viewpoint viewpoint) {
    if (node != null && node.id().equals(viewpoint.nodeId())) {
      return viewpoint.rerun() && (fixture == null || fixture.exists())
          ? table(Standing.OWN)
          : Optional.empty();
    }
    if (world.isEmpty() || (fixture != null && !fixture.exists())) {
      return Optional.empty();
    }
    if (node != null
        && (node.kind() == Kind.SEED || world.ancestry.isAncestor(node.id(), viewpoint.nodeId()))) {
      return table(Standing.BUILT);
    }
    return source != null || catalog != null || fixture != null
        ? table(Standing.FOREIGN)
        : Optional.empty();
  }

  private synchronized Optional<Stored> table(Standing standing) {
    return Optional.of(tables.computeIfAbsent(standing, this::describe));
  }

  private Stored describe(Standing standing) {
    if (node == null || standing == Standing.FOREIGN) {
      String reference =
          source != null ? source.reference() : node != null ? node.reference() : name.toString();
      return stored(
          catalog != null ? catalog.type() : "table",
          reference,
          source != null ? "its declaration as a source" : "the catalog",
          () -> fromCatalog().orElseGet(() -> fromYaml(reference)),
          self -> {
            throw new Gap("nothing gives the rows of " + reference, Gap.rowsOf(reference))
                .fault("the rows of " + reference);
          });
    }
    NodeTable built = new NodeTable(world, node, name);
    boolean own = standing == Standing.OWN;
    Stored table =
        stored(
            own && catalog != null ? catalog.type() : built.type(),
            node.reference(),
            own ? "the scenario" : "the project's graph",
            () -> own ? fromCatalog().orElseGet(built::layout) : orCatalog(built),
            built::rows);
    table.keyless = !mayAddKey(node.config());
    return table;
  }

  /** Only a contract's constraints or a hook can give a node's table a primary key. */
  private static boolean mayAddKey(Map<String, Object> config) {
    return (config.get("contract") instanceof Map<?, ?> contract
            && Boolean.TRUE.equals(contract.get("enforced")))
        || (config.get("post-hook") instanceof List<?> hooks && !hooks.isEmpty());
  }

  /** The catalog may be stale, so it serves only where today's project tells nothing. */
  private Layout orCatalog(NodeTable built) {
    try {
      Layout layout = built.layout();
      return fromCatalog()
          .map(listed -> layout.isKnown() ? layout.withTypesFrom(listed) : listed)
          .orElse(layout);
    } catch (Fault fault) {
      return fromCatalog().orElseThrow(() -> fault);
    }
  }

  private Stored stored(
      String type,
      String reference,
      String origin,
      Supplier<Layout> layout,
      Function<Stored, Loaded> rows) {
    if (fixture == null) {
      return new Stored(world.engine, name, type, reference, origin, layout, rows);
    }
    FixtureTable given = new FixtureTable(world.dialect, fixture);
    Data data = fixture.data();
    Schema nothing =
        new Schema(world.dialect, world.engine, pattern -> List.of(), List.of(), List.of());
    Supplier<Layout> otherwise =
        () -> {
          Layout usual = Layout.orGap(layout, reference);
          return usual.isKnown() || data.sql() == null
              ? usual
              : Inference.of(data.sql(), nothing)
                  .layout(reference, Gap.columnsOf(reference))
                  .from(given.origin());
        };
    return new Stored(
        world.engine,
        name,
        fixture.type() != null ? fixture.type() : type,
        reference,
        given.origin(),
        () -> given.layout(otherwise),
        self -> {
          if (data.sql() != null) {
            return world.engine.conform(self, world.engine.build(self, given.query(), nothing));
          }
          return data.rows() == null ? rows.apply(self) : given.load(self, world.engine);
        });
  }

  private Optional<Layout> fromCatalog() {
    Dialect dialect = world.dialect;
    return Optional.ofNullable(catalog)
        .map(Catalog.Entry::columns)
        .filter(columns -> !columns.isEmpty())
        .map(
            columns ->
                columns.stream()
                    .map(c -> Layout.Slot.typed(dialect, c.name(), () -> String.valueOf(c.type())))
                    .toList())
        .map(slots -> Layout.of(slots, "the catalog"));
  }

  /** A list in which every column has a type was most likely generated, and so is whole. */
  private Layout fromYaml(String reference) {
    List<Layout.Slot> slots =
        source == null ? List.of() : NodeTable.declared(world.dialect, source);
    boolean typed =
        source != null && source.columns().stream().allMatch(column -> column.dataType() != null);
    if (!slots.isEmpty() && typed && world.description.trustsSourceYaml()) {
      return new Layout(slots, "its YAML", Set.of(reference), null);
    }
    String reason =
        slots.isEmpty()
            ? "nothing gives the columns of " + reference
            : typed
                ? "macroc.yml does not let YAML stand for the columns of " + reference
                : "the YAML of "
                    + reference
                    + " may list only some of its columns, as not all have a data_type";
    return Layout.unknown(slots, new Gap(reason, Gap.columnsOf(reference)));
  }
}
