package dev.macroc.sql.validate;

import dev.macroc.dialect.Leniency;
import dev.macroc.sql.validate.Shape.Coverage;
import dev.macroc.sql.validate.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The columns of a table or query in order, and whether they are all of them. */
final class Columns {
  static final Columns OPEN = new Columns(List.of(), Coverage.OPEN);

  private final List<Column> list;
  private final Coverage coverage;
  private volatile @Nullable Map<String, List<Column>> byKey;

  Columns(List<Column> list, Coverage coverage) {
    this.list = list;
    this.coverage = coverage;
    this.byKey = list.isEmpty() ? Map.of() : null;
  }

  List<Column> list() {
    return list;
  }

  Coverage coverage() {
    return coverage;
  }

  /** Whether the number and the order of the columns are certain. */
  boolean isComplete() {
    return coverage == Coverage.COMPLETE;
  }

  int size() {
    return list.size();
  }

  Stream<String> names() {
    return list.stream().filter(Column::isNamed).map(Column::name);
  }

  /** The columns with this key. The empty key finds those that have no name. */
  List<Column> find(String key) {
    Map<String, List<Column>> index = byKey;
    if (index == null) {
      index = new HashMap<>(2 * list.size());
      for (Column column : list) {
        index.computeIfAbsent(column.key(), unused -> new ArrayList<>(1)).add(column);
      }
      byKey = index;
    }
    return index.getOrDefault(key, List.of());
  }

  /** The same names, with unknown types. */
  Columns untyped() {
    return new Columns(list.stream().map(c -> c.withType(Type.UNKNOWN)).toList(), coverage);
  }

  /** These columns as a query that reads them sees them. */
  Columns asTable(Pass pass) {
    List<Column> table = new ArrayList<>(list.size());
    Map<String, Integer> repeats = new HashMap<>();
    boolean renames = pass.allows(Leniency.REPEATED_COLUMN);
    for (Column column : list) {
      Column own = column.withType(column.type().settled());
      while (renames && own.isNamed() && repeats.putIfAbsent(own.key(), 0) != null) {
        String name = column.name() + "_" + repeats.merge(column.key(), 1, Integer::sum);
        own = new Column(name, pass.key(name), own.type(), own.origin());
      }
      table.add(own);
    }
    return new Columns(table, coverage);
  }

  /** These columns with the first of them called by {@code names}, as in {@code t(a, b)}. */
  Columns renamed(List<SqlNode> names, Pass pass) {
    if (names.isEmpty()) {
      return this;
    }
    int count = isComplete() ? Math.min(names.size(), size()) : names.size();
    List<Column> renamed = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Type type = isComplete() ? list.get(i).type() : Type.UNKNOWN;
      renamed.add(pass.column((SqlIdentifier) names.get(i), type));
    }
    if (!isComplete()) {
      return new Columns(renamed, Coverage.OPEN);
    }
    renamed.addAll(list.subList(count, size()));
    return new Columns(renamed, coverage);
  }

  Shape shape() {
    List<Field> fields =
        list.stream()
            .filter(Column::isNamed)
            .map(c -> new Field(c.name(), c.type().name()))
            .toList();
    return new Shape(fields, fields.size() == size() ? coverage : Coverage.OPEN);
  }
}
