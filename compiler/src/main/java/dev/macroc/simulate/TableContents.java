package dev.macroc.simulate;

import static java.util.stream.Collectors.joining;

import dev.macroc.simulate.SimulatedTable.Change;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table's rows at one moment, with what it takes to follow each row into the next step. */
record TableContents(List<DuckDb.Column> columns, List<Entry> entries) {
  static final TableContents EMPTY = new TableContents(List.of(), List.of());

  /** {@code identity} is null in a table that has no key. */
  record Entry(List<@Nullable String> values, @Nullable Object identity, boolean open) {}

  /** Reads {@code table}, an SQL name. */
  static TableContents read(DuckDb duckDb, String table, Grain grain) {
    List<DuckDb.Column> columns = duckDb.describe("from " + table);
    boolean keyed = !grain.keys().isEmpty();
    String query =
        "select %s, %s, %s from %s order by %s columns(*)"
            .formatted(
                columns.stream()
                    .map(column -> "cast(" + DuckDb.quote(column.name()) + " as varchar)")
                    .collect(joining(", ")),
                keyed ? "cast(row(" + grain.identity() + ") as varchar)" : "null",
                grain.validity() == null ? "false" : grain.validity().isOpen(),
                table,
                keyed ? grain.identity() + "," : "");
    int width = columns.size();
    List<Entry> entries = new ArrayList<>();
    for (List<@Nullable Object> row : duckDb.query(query).rows()) {
      @Nullable String[] values = new String[width];
      Arrays.setAll(values, i -> (String) row.get(i));
      entries.add(
          new Entry(
              Arrays.asList(values), row.get(width), Boolean.TRUE.equals(row.get(width + 1))));
    }
    return new TableContents(columns, entries);
  }

  /** These rows, each marked with what has happened to it since {@code earlier}. */
  SimulatedTable since(TableContents earlier) {
    @Nullable Change[] changes = new Change[entries.size()];
    List<Entry> unmatched = earlier.entriesIn(columns);
    unmatched = pair(unmatched, changes, Entry::values, (before, after) -> Change.NONE);
    unmatched =
        pair(
            unmatched,
            changes,
            Entry::identity,
            (before, after) -> before.open() && !after.open() ? Change.CLOSED : Change.UPDATED);
    return new SimulatedTable(
        columns,
        IntStream.range(0, changes.length)
            .mapToObj(
                i ->
                    new SimulatedTable.Row(
                        entries.get(i).values(), changes[i] == null ? Change.ADDED : changes[i]))
            .toList(),
        unmatched.stream()
            .map(gone -> new SimulatedTable.Row(gone.values(), Change.REMOVED))
            .toList());
  }

  /**
   * Pairs each row that has no change yet with an earlier row that has the same {@code feature}.
   *
   * @return the earlier rows that are left over
   */
  private List<Entry> pair(
      List<Entry> earlier,
      @Nullable Change[] changes,
      Function<Entry, @Nullable Object> feature,
      BiFunction<Entry, Entry, Change> change) {
    Map<@Nullable Object, Deque<Integer>> waiting = new HashMap<>();
    for (int i = 0; i < earlier.size(); i++) {
      waiting.computeIfAbsent(feature.apply(earlier.get(i)), key -> new ArrayDeque<>(1)).add(i);
    }
    waiting.remove(null);
    boolean[] taken = new boolean[earlier.size()];
    for (int i = 0; i < changes.length; i++) {
      Deque<Integer> alike = changes[i] == null ? waiting.get(feature.apply(entries.get(i))) : null;
      if (alike != null && !alike.isEmpty()) {
        int partner = alike.remove();
        taken[partner] = true;
        changes[i] = change.apply(earlier.get(partner), entries.get(i));
      }
    }
    return IntStream.range(0, taken.length).filter(i -> !taken[i]).mapToObj(earlier::get).toList();
  }

  /** The entries under other columns. One that this table lacks is NULL. */
  private List<Entry> entriesIn(List<DuckDb.Column> wanted) {
    if (wanted.equals(columns)) {
      return entries;
    }
    List<String> names = columns.stream().map(DuckDb.Column::name).toList();
    int[] positions = wanted.stream().mapToInt(column -> names.indexOf(column.name())).toArray();
    List<Entry> moved = new ArrayList<>();
    for (Entry entry : entries) {
      @Nullable String[] values = new String[positions.length];
      Arrays.setAll(values, i -> positions[i] < 0 ? null : entry.values().get(positions[i]));
      moved.add(new Entry(Arrays.asList(values), entry.identity(), entry.open()));
    }
    return moved;
  }
}
