package dev.macroc.compile.node;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Dict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The config keys that each kind of node always has, with their defaults, in dbt's order. */
final class ConfigDefaults {
  private static final Map<ResourceType, Dict> BY_TYPE = new ConcurrentHashMap<>();

  private ConfigDefaults() {}

  static Dict of(ResourceType type) {
    return BY_TYPE.computeIfAbsent(type, ConfigDefaults::build);
  }

  private static Dict build(ResourceType type) {
    return switch (type) {
      case MODEL ->
          with(
              built("view"),
              "access",
              "protected",
              "freshness",
              NONE,
              "on_error",
              NONE,
              "latest_version_pointer",
              unset("enabled", "alias"));
      case SEED -> with(built("seed"), "delimiter", ",", "quote_columns", NONE);
      case SNAPSHOT ->
          with(
              built("snapshot"),
              "strategy",
              NONE,
              "target_schema",
              NONE,
              "target_database",
              NONE,
              "updated_at",
              NONE,
              "check_cols",
              NONE,
              "snapshot_meta_column_names",
              unset(
                  "dbt_valid_to",
                  "dbt_valid_from",
                  "dbt_scd_id",
                  "dbt_updated_at",
                  "dbt_is_deleted"),
              "dbt_valid_to_current",
              NONE);
      case FUNCTION ->
          with(
              built("function"),
              "type",
              "scalar",
              "volatility",
              NONE,
              "runtime_version",
              NONE,
              "entry_point",
              NONE);
      case ANALYSIS, OPERATION, SQL_OPERATION -> built("view");
      case TEST ->
          with(
              named("test"),
              "schema",
              "dbt_test__audit",
              "severity",
              "ERROR",
              "store_failures",
              NONE,
              "store_failures_as",
              NONE,
              "sql_header",
              NONE,
              "where",
              NONE,
              "limit",
              NONE,
              "fail_calc",
              "count(*)",
              "warn_if",
              "!= 0",
              "error_if",
              "!= 0");
      case SOURCE ->
          Dict.of(
              "enabled",
              true,
              "event_time",
              NONE,
              "freshness",
              NONE,
              "loaded_at_field",
              NONE,
              "loaded_at_query",
              NONE,
              "meta",
              Map.of(),
              "tags",
              List.of(),
              "static_analysis",
              NONE);
      case EXPOSURE, METRIC, SEMANTIC_MODEL, SAVED_QUERY, UNIT_TEST, GROUP ->
          Dict.of("enabled", true, "tags", List.of(), "meta", Map.of());
    };
  }

  private static Dict named(String materialization) {
    return Dict.of(
        "enabled",
        true,
        "alias",
        NONE,
        "schema",
        NONE,
        "database",
        NONE,
        "tags",
        List.of(),
        "meta",
        Map.of(),
        "group",
        NONE,
        "static_analysis",
        NONE,
        "materialized",
        materialization);
  }

  private static Dict built(String materialization) {
    return with(
        named(materialization),
        "incremental_strategy",
        NONE,
        "batch_size",
        NONE,
        "lookback",
        1L,
        "begin",
        NONE,
        "persist_docs",
        Map.of(),
        "post-hook",
        List.of(),
        "pre-hook",
        List.of(),
        "quoting",
        Map.of(),
        "column_types",
        Map.of(),
        "full_refresh",
        NONE,
        "unique_key",
        NONE,
        "on_schema_change",
        "ignore",
        "on_configuration_change",
        "apply",
        "grants",
        Map.of(),
        "packages",
        List.of(),
        "docs",
        Dict.of("show", true, "node_color", NONE),
        "contract",
        Dict.of("enforced", false, "alias_types", true),
        "event_time",
        NONE,
        "concurrent_batches",
        NONE);
  }

  private static Dict with(Dict base, Object... keysAndValues) {
    base.putAll(Dict.of(keysAndValues));
    return base;
  }

  static Dict unset(String... keys) {
    Dict dict = new Dict();
    for (String key : keys) {
      dict.put(key, NONE);
    }
    return dict;
  }
}
