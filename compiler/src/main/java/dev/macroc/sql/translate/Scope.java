package dev.macroc.sql.translate;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.sql.SqlIdentifier;
import org.jspecify.annotations.Nullable;

/**
 * The names that an expression can see.
 *
 * @param columns those of the FROM clause
 * @param aliases those of the select list, for the clauses after it
 * @param tables the common table expressions by name
 */
record Scope(
    Dialect dialect,
    @Nullable Scope outer,
    List<Column> columns,
    List<Column> aliases,
    Map<String, Rows> tables) {

  /** A value with the name that the warehouse knows it by, and the name of its table, if any. */
  record Column(String table, String name, Value value) {}

  static Scope empty(Dialect dialect) {
    return new Scope(dialect, null, List.of(), List.of(), Map.of());
  }

  Scope nested(List<Column> from) {
    return new Scope(dialect, this, from, List.of(), tables);
  }

  Scope withAliases(List<Column> selected) {
    return new Scope(dialect, outer, columns, selected, tables);
  }

  Scope withTable(String name, Rows table) {
    var more = new HashMap<>(tables);
    more.put(key(name), table);
    return new Scope(dialect, outer, columns, aliases, more);
  }

  Optional<Rows> table(String name) {
    return Optional.ofNullable(tables.get(key(name)));
  }

  /** One part of a name, in the case that the warehouse stores a column in. */
  String stored(SqlIdentifier name, int part) {
    return Names.storedColumn(dialect, name.names.get(part), name.isComponentQuoted(part));
  }

  /** The warehouses disagree on whether a column or an alias wins, so they must not differ. */
  Value resolve(SqlIdentifier name) {
    int last = name.names.size() - 1;
    if (last > 1) {
      throw Refusal.of("the long name " + String.join(".", name.names));
    }
    var found = new ArrayList<>(named(stored(name, last), last == 0 ? columns : of(name)));
    if (last == 0) {
      found.addAll(named(stored(name, 0), aliases));
    }
    if (found.isEmpty() && outer != null) {
      return outer.resolve(name);
    }
    List<Value> values = found.stream().map(Column::value).distinct().toList();
    if (values.size() != 1) {
      String fault = values.isEmpty() ? " is not a known column" : " is ambiguous";
      throw new Refusal(String.join(".", name.names) + fault);
    }
    return values.get(0);
  }

  /** The columns of the table that the first part of {@code qualified} names. */
  List<Column> of(SqlIdentifier qualified) {
    String table = key(stored(qualified, 0));
    return columns.stream().filter(column -> key(column.table).equals(table)).toList();
  }

  List<Column> named(String name, List<Column> candidates) {
    return candidates.stream().filter(column -> key(column.name).equals(key(name))).toList();
  }

  /** BigQuery and Spark keep the case of a name, and ignore it. */
  private String key(String stored) {
    return dialect == Dialect.BIGQUERY || dialect == Dialect.SPARK
        ? stored.toLowerCase(Locale.ROOT)
        : stored;
  }
}
