package dev.macroc.warehouse;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What differs between the adapters' relation classes.
 *
 * @param types the kinds of relation that the adapter knows
 * @param maxNameLength 0 where the adapter sets no limit
 * @param traitDefaults the fields beyond the path, the type and the policies
 */
record RelationClass(
    Dialect dialect,
    String name,
    List<String> types,
    List<String> renameable,
    List<String> replaceable,
    int maxNameLength,
    Map<String, Object> traitDefaults) {

  private static final List<String> COMMON_TYPES =
      List.of(
          "table",
          "view",
          "cte",
          "materialized_view",
          "ephemeral",
          "external",
          "pointer_table",
          "function");

  private static final Map<Dialect, RelationClass> CLASSES = new ConcurrentHashMap<>();

  static RelationClass of(Dialect dialect) {
    return CLASSES.computeIfAbsent(dialect, RelationClass::describe);
  }

  private static RelationClass describe(Dialect dialect) {
    List<String> none = List.of();
    List<String> both = List.of("table", "view");
    List<String> snowflake = List.of("table", "view", "dynamic_table", "interactive_table");
    return switch (dialect) {
      case DUCKDB -> describe(dialect, "DuckDB", none, none, 0, "external");
      case POSTGRES -> describe(dialect, "Postgres", both, both, 63);
      case REDSHIFT -> describe(dialect, "Redshift", both, List.of("view"), 127);
      case SNOWFLAKE -> describe(dialect, "Snowflake", snowflake, snowflake, 0);
      case BIGQUERY -> describe(dialect, "BigQuery", List.of("table"), both, 0, "location");
      case SPARK ->
          describe(
              dialect, "Spark", none, none, 0, "is_delta", "is_hudi", "is_iceberg", "information");
    };
  }

  private static RelationClass describe(
      Dialect dialect,
      String prefix,
      List<String> renameable,
      List<String> replaceable,
      int maxNameLength,
      String... ownTraits) {
    List<String> types = new ArrayList<>(COMMON_TYPES);
    Map<String, Object> traits = new LinkedHashMap<>();
    traits.put("dbt_created", false);
    traits.put("limit", NONE);
    traits.put("event_time_filter", NONE);
    traits.put("require_alias", dialect == Dialect.POSTGRES);
    traits.put("catalog", NONE);
    for (String trait : ownTraits) {
      traits.put(trait, NONE);
    }
    if (dialect == Dialect.SNOWFLAKE) {
      traits.put("table_format", "DEFAULT");
      types.addAll(List.of("dynamic_table", "interactive_table"));
    }
    return new RelationClass(
        dialect, prefix + "Relation", types, renameable, replaceable, maxNameLength, traits);
  }

  void check(
      @Nullable String database,
      @Nullable String schema,
      @Nullable String identifier,
      @Nullable String type) {
    if (dialect == Dialect.SPARK
        && database != null
        && !database.isEmpty()
        && !database.equals(schema)) {
      throw new Fault(
          "invalid-relation", "spark has no databases, and a relation names '" + database + "'");
    }
    if (type == null) {
      return;
    }
    if (!types.contains(type)) {
      throw Diagnostic.error("invalid-relation", "'" + type + "' is not a type of relation")
          .suggest(type, types)
          .fault();
    }
    if (maxNameLength > 0 && identifier != null && identifier.length() > maxNameLength) {
      throw new Fault(
          "invalid-relation",
          "the relation name '%s' is longer than %d characters"
              .formatted(identifier, maxNameLength));
    }
  }
}
