package dev.macroc.simulate;

import dev.macroc.dialect.Dialect;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.TableName;
import dev.macroc.warehouse.duckdb.DuckDb;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * DuckDB's tables and views. Listing them takes time in proportion to their number, and every node
 * asks, so a listing is kept until a name is wanted that may have been created or dropped since.
 */
final class Catalog {
  private static final String LISTING =
      """
      select database_name, schema_name, table_name, 'table' from duckdb_tables() where not temporary
      union all
      select database_name, schema_name, view_name, 'view' from duckdb_views() where not internal
      """;

  private final DuckDb duckDb;
  private final Map<String, List<Relation>> byName = new LinkedHashMap<>();
  private final Set<String> doubtful = new HashSet<>();
  private boolean allDoubtful = true;

  Catalog(DuckDb duckDb) {
    this.duckDb = duckDb;
  }

  /** The relations of this name, in any letter case. A part that is null matches any. */
  List<Relation> find(TableName name) {
    String table = name.table();
    if (allDoubtful || table == null || doubtful.contains(lower(table))) {
      list();
    }
    return (table == null
            ? byName.values().stream().flatMap(List::stream)
            : byName.getOrDefault(lower(table), List.of()).stream())
        .filter(
            found ->
                matches(name.database(), found.database())
                    && matches(name.schema(), found.schema()))
        .toList();
  }

  void doubt(String name) {
    doubtful.add(lower(name));
  }

  void doubtAll() {
    allDoubtful = true;
  }

  private void list() {
    byName.clear();
    doubtful.clear();
    allDoubtful = false;
    for (List<@Nullable Object> row : duckDb.query(LISTING).rows()) {
      List<String> parts = row.stream().map(String::valueOf).toList();
      Relation relation =
          new TableName(parts.get(0), parts.get(1), parts.get(2))
              .toRelation(Dialect.DUCKDB, parts.get(3));
      byName.computeIfAbsent(lower(parts.get(2)), absent -> new ArrayList<>()).add(relation);
    }
  }

  private static boolean matches(@Nullable String wanted, @Nullable String found) {
    return wanted == null || wanted.equalsIgnoreCase(found);
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
