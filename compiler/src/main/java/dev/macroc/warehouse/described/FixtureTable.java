package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.Once;
import dev.macroc.warehouse.duckdb.DuckDb;
import dev.macroc.warehouse.fixture.Data;
import dev.macroc.warehouse.fixture.Fixture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns and rows that a fixture gives, in one dialect. */
record FixtureTable(Dialect dialect, Fixture fixture) {

  String origin() {
    return "the fixture at " + fixture.span().file().path() + ":" + fixture.span().line();
  }

  /**
   * The listed columns, or else those known {@code otherwise}. A missing type comes from there too,
   * or from the values.
   */
  Layout layout(Supplier<Layout> otherwise) {
    Supplier<Layout> fallback = new Once<>(otherwise);
    List<Data.Column> listed = fixture.data().columns();
    if (!listed.isEmpty()) {
      return Layout.of(listed.stream().map(column -> slot(column, fallback)).toList(), origin());
    }
    Layout usual = fallback.get();
    Data.Rows rows = fixture.data().rows();
    if (usual.isKnown() || rows == null) {
      return usual;
    }
    List<Layout.Slot> named =
        Stream.concat(
                usual.slots().stream().map(slot -> Names.quote(dialect, slot.name())),
                rows.names().stream().filter(name -> usual.find(stored(dialect, name)).isEmpty()))
            .map(name -> slot(new Data.Column(name, null), fallback))
            .toList();
    // As in dbt's unit tests, the rows of a relation need name only the columns that matter.
    return fixture instanceof Fixture.OfQuery && !named.isEmpty()
        ? Layout.of(named, origin())
        : Layout.unknown(named, gap("does not list its columns"));
  }

  private Gap gap(String lack) {
    String subject =
        fixture instanceof Fixture.OfRelation relation
            ? Gap.columnsOf(relation.input())
            : Gap.columnsOfQuery(((Fixture.OfQuery) fixture).sql());
    return new Gap(origin() + " " + lack, subject);
  }

  /** Puts the rows on DuckDB. A column with neither a type nor a value needs no type there. */
  Loaded load(Stored table, Engine engine) {
    Layout layout = table.layout();
    List<Layout.Slot> slots =
        layout.slots().isEmpty() ? layout.require(table.reference) : layout.slots();
    List<List<@Nullable String>> rows = rows(layout);
    List<DuckDb.Column> columns = new ArrayList<>();
    for (Layout.Slot slot : slots) {
      int index = columns.size();
      boolean untyped = slot.evident().get().isEmpty();
      columns.add(
          untyped && rows.stream().allMatch(row -> row.get(index) == null)
              ? new DuckDb.Column(slot.name(), Engine.NULL_TYPE)
              : engine.column(slot));
    }
    try {
      return engine.load(table, columns, rows::forEach);
    } catch (Fault fault) {
      throw fixture.error("cannot load its rows: " + fault.getMessage()).fault();
    }
  }

  private Layout.Slot slot(Data.Column column, Supplier<Layout> fallback) {
    String name = stored(dialect, column.name());
    String listed = column.type();
    if (listed != null) {
      return Layout.Slot.typed(dialect, name, () -> listed);
    }
    Supplier<Optional<String>> evident =
        new Once<>(
            () ->
                fallback
                    .get()
                    .find(name)
                    .flatMap(slot -> slot.evident().get())
                    .or(() -> typeOfValues(name)));
    return new Layout.Slot(
        name,
        evident,
        () ->
            evident
                .get()
                .orElseThrow(
                    () -> gap("gives no type for it").fault("the type of column " + name)));
  }

  private Optional<String> typeOfValues(String column) {
    Data.Rows rows = fixture.data().rows();
    return Optional.ofNullable(rows).stream()
        .flatMap(
            given ->
                given.names().stream()
                    .filter(name -> stored(dialect, name).equalsIgnoreCase(column))
                    .map(name -> given.type(dialect, name)))
        .filter(Objects::nonNull)
        .map(type -> ColumnType.parse(dialect, type).toString())
        .findFirst();
  }

  /** A name is read as SQL would read it, so quotes keep its letter case. */
  static String stored(Dialect dialect, String name) {
    boolean quoted = name.length() > 2 && name.matches("\".*\"|`.*`");
    String bare = quoted ? name.substring(1, name.length() - 1) : name;
    return Names.storedColumn(dialect, bare, quoted || !bare.matches("[\\p{L}_][\\p{L}\\p{N}_$]*"));
  }

  /** The rows, with their values in the order of the layout's columns. */
  List<List<@Nullable String>> rows(Layout layout) {
    Data.Rows given = fixture.data().rows();
    if (given == null) {
      return List.of();
    }
    List<String> names = layout.slots().stream().map(Layout.Slot::name).toList();
    Map<String, Integer> positions = new HashMap<>();
    for (String name : given.names()) {
      Layout.Slot slot =
          layout
              .find(stored(dialect, name))
              .orElseThrow(
                  () ->
                      fixture
                          .error("its rows name a column '" + name + "' that is not among " + names)
                          .fault());
      positions.put(name, names.indexOf(slot.name()));
    }
    List<List<@Nullable String>> rows = new ArrayList<>();
    for (Map<String, String> values : given.values()) {
      @Nullable String[] row = new String[names.size()];
      values.forEach((name, value) -> row[Objects.requireNonNull(positions.get(name))] = value);
      rows.add(Arrays.asList(row));
    }
    return rows;
  }

  /** The query of a fixture in the sql format. */
  SqlText query() {
    List<SqlText> statements = SqlText.split(dialect, Objects.requireNonNull(fixture.data().sql()));
    if (statements.size() != 1) {
      throw fixture.error("its rows must be one query").fault();
    }
    return statements.get(0);
  }
}
