package dev.macroc.compile;

import static dev.macroc.dialect.Dialect.BIGQUERY;
import static dev.macroc.dialect.Dialect.DUCKDB;
import static dev.macroc.dialect.Dialect.REDSHIFT;
import static dev.macroc.dialect.Dialect.SNOWFLAKE;

import dev.macroc.compile.macro.Namespace;
import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Py;
import java.util.List;
import java.util.function.Predicate;

/**
 * The inner macros of dbt's adapters that shape a run's SQL, and that macroc's materializations do
 * without. A plan would pass over a project's override of one, so it is refused instead.
 */
final class UncalledOverrides {
  private record Helpers(Dialect dialect, Predicate<Node> calledFor, List<String> names) {}

  private static final List<Helpers> HELPERS =
      List.of(
          helpers(
              DUCKDB,
              builtAs("table", "incremental", "snapshot"),
              "create_table_options",
              "duckdb__create_table_options",
              "duckdb__get_create_table_options",
              "duckdb__get_partitioned_by",
              "duckdb__get_sorted_by"),
          helpers(
              DUCKDB, builtAs("incremental", "snapshot"), "duckdb__dispatch_temporary_relation"),
          helpers(
              DUCKDB,
              node -> node.config().get("incremental_strategy").equals("merge"),
              "merge_clause_defaults",
              "normalize_incremental_predicates"),
          helpers(
              DUCKDB,
              builtAs("table", "incremental").and(enables("contract", "enforced")),
              "get_column_names",
              "drop_relation_for_rebuild",
              "drop_foreign_key_dependents",
              "restore_foreign_key_dependents"),
          helpers(REDSHIFT, builtAs("incremental"), "_update_predicates"),
          helpers(REDSHIFT, node -> node.type().isRefable(), "redshift__drop_without_cascade"),
          helpers(
              SNOWFLAKE,
              builtAs("dynamic_table"),
              "dynamic_table_execute_build_sql",
              "dynamic_table_get_build_sql",
              "get_create_sql",
              "get_replace_sql",
              "snowflake__get_replace_sql",
              "snowflake__get_create_sql",
              "snowflake__create_dynamic_table_info_schema_sql",
              "snowflake__replace_dynamic_table_info_schema_sql",
              "snowflake__refresh_dynamic_table"),
          helpers(
              SNOWFLAKE,
              builtAs("incremental").and(sets("on_schema_change")),
              "snowflake__get_column_data_type_for_alter"),
          helpers(
              BIGQUERY,
              enables("partition_by", "copy_partitions"),
              "bq_copy_partitions",
              "bq_static_insert_overwrite_sql",
              "bq_static_copy_partitions_insert_overwrite_sql",
              "bq_dynamic_copy_partitions_insert_overwrite_sql"),
          helpers(
              BIGQUERY,
              builtAs("incremental").and(sets("partitions")),
              "bq_static_select_insert_overwrite_sql"),
          helpers(
              BIGQUERY,
              enables("partition_by", "time_ingestion_partitioning"),
              "bq_insert_into_ingestion_time_partitioned_table_sql",
              "columns_without_partition_fields_csv",
              "get_columns_with_types_in_query_sql",
              "get_quoted_with_types_csv"));

  private UncalledOverrides() {}

  /** Fails if dbt would call one of the project's macros to build a node, and macroc would not. */
  static void refuse(Node node, Namespace namespace, Dialect dialect) {
    for (Helpers helpers : HELPERS) {
      boolean called = helpers.dialect() == dialect && helpers.calledFor().test(node);
      for (String name : called ? helpers.names() : List.<String>of()) {
        if (namespace.macro(name) instanceof Macro override
            && !override.isBuiltIn()
            && namespace.materialization(node.materialization()) instanceof Macro materialization
            && materialization.isBuiltIn()) {
          throw Diagnostic.error(
                  "unsupported", "macroc cannot plan a run with an override of '" + name + "'")
              .at(override.block().nameSpan())
              .note("dbt calls it to build this node, and macroc's materialization does not")
              .fault();
        }
      }
    }
  }

  private static Helpers helpers(Dialect dialect, Predicate<Node> calledFor, String... names) {
    return new Helpers(dialect, calledFor, List.of(names));
  }

  private static Predicate<Node> builtAs(String... materializations) {
    return node -> List.of(materializations).contains(node.materialization());
  }

  private static Predicate<Node> sets(String key) {
    return node -> node.config().explicit().containsKey(key);
  }

  private static Predicate<Node> enables(String key, String option) {
    return node -> Py.isTrue(Py.orNone(node.config().map(key).get(option)));
  }
}
