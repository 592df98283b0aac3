package dev.macroc.warehouse.described;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.warehouse.Once;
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
import org.jspecify.annotations.Nullable;

/** The columns and rows that a fixture gives, in one dialect. */
record FixtureTable(Dialect dialect, Fixture fixture) {

  String origin() {
    return "the fixture at " + fixture.span().file().path() + ":" + fixture.span().line();
  }

  /**
   * The listed columns; or else those known {@code otherwise}, as in dbt's unit tests; or else
   * those that the rows name. A missing type comes from {@code otherwise}, or from the values.
   */
  Layout layout(Supplier<Layout> otherwise) {
    Supplier<Layout> fallback = new Once<>(otherwise);
    Data.Rows rows = fixture.data().rows();
    List<Data.Column> columns = fixture.data().columns();
    if (columns.isEmpty()) {
      if (fallback.get().isKnown() || rows == null || rows.names().isEmpty()) {
        return fallback.get();
      }
      columns = rows.names().stream().map(name -> new Data.Column(name, null)).toList();
    }
    return Layout.of(columns.stream().map(column -> slot(column, fallback)).toList(), origin());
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
        name, evident, () -> evident.get().orElseThrow(() -> untyped(name).fault()));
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

  private Diagnostic untyped(String column) {
    return Diagnostic.error(Gap.CODE, "cannot tell the type of column " + column)
        .note(origin() + " gives none: list its columns as {name: type, ...}");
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
                      Diagnostic.error(
                              "invalid-fixture",
                              "its rows name a column '" + name + "' that is not among " + names)
                          .at(fixture.span())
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
      throw Diagnostic.error("invalid-fixture", "its rows must be one query")
          .at(fixture.span())
          .fault();
    }
    return statements.get(0);
  }
}
