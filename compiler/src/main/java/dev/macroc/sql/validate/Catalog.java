package dev.macroc.sql.validate;

import com.google.common.collect.MapMaker;
import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import dev.macroc.sql.validate.Shape.Coverage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlIdentifier;

/** The tables that a text sees: those of the warehouse, and those that it makes or changes. */
final class Catalog {
  /** By the shape's identity. A wide table may have a test for each column, and each reads it. */
  private static final Map<Dialect, Map<Shape, Columns>> CONVERTED = new ConcurrentHashMap<>();

  private final Pass pass;
  private final Tables tables;
  private final Map<List<String>, Optional<Columns>> read = new HashMap<>();

  /** By the last part of the name, since a script may qualify a table in one place only. */
  private final Map<String, Made> made = new HashMap<>();

  private record Made(List<String> name, Columns columns) {}

  private Coverage least = Coverage.COMPLETE;

  Catalog(Pass pass, Tables tables) {
    this.pass = pass;
    this.tables = tables;
  }

  /** Empty if no such table is known to exist. */
  Optional<Columns> find(SqlIdentifier table) {
    List<String> name = parts(table);
    Made own = made.get(pass.key(table));
    Optional<Columns> found =
        own == null
            ? read.computeIfAbsent(name, unused -> tables.find(name).map(this::columns))
            : Optional.of(own.name().equals(name) ? own.columns() : Columns.OPEN);
    least = least.and(found.map(Columns::coverage).orElse(Coverage.OPEN));
    return found;
  }

  void define(SqlIdentifier table, Columns columns) {
    made.put(pass.key(table), new Made(parts(table), columns));
  }

  boolean mayHavePrimaryKey(SqlIdentifier table) {
    return tables.mayHavePrimaryKey(parts(table));
  }

  /** The least that was known of any table that was asked for. */
  Coverage least() {
    return least;
  }

  private List<String> parts(SqlIdentifier table) {
    return IntStream.range(0, table.names.size())
        .mapToObj(
            i -> Names.storedRelation(pass.dialect, table.names.get(i), table.isComponentQuoted(i)))
        .toList();
  }

  private Columns columns(Shape shape) {
    return CONVERTED
        .computeIfAbsent(pass.dialect, first -> new MapMaker().weakKeys().makeMap())
        .computeIfAbsent(shape, this::convert);
  }

  private Columns convert(Shape shape) {
    List<Column> columns =
        shape.fields().stream()
            .map(f -> new Column(f.name(), pass.key(f.name()), pass.types.ofColumn(f.type()), null))
            .toList();
    return new Columns(columns, shape.coverage());
  }
}
