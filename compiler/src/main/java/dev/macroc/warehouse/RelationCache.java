package dev.macroc.warehouse;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/**
 * The answers that {@code adapter.get_relation} has given. dbt's cache learns only of changes made
 * through the adapter, and not from SQL, so {@code is_incremental()} is still false in the
 * post-hook of a first run.
 */
public final class RelationCache {
  private final Map<String, List<Relation>> answers = new HashMap<>();

  public List<Relation> find(TableName name, Function<TableName, List<Relation>> lookUp) {
    return answers.computeIfAbsent(key(name), absent -> lookUp.apply(name));
  }

  public void dropped(Relation relation) {
    answers.put(key(TableName.of(relation)), List.of());
  }

  public void renamed(Relation from, Relation to) {
    dropped(from);
    answers.remove(key(TableName.of(to)));
  }

  /** Catches up with the database, as dbt does when a materialization ends. */
  public void refresh() {
    answers.clear();
  }

  private static String key(TableName name) {
    return name.toString().toLowerCase(Locale.ROOT);
  }
}
