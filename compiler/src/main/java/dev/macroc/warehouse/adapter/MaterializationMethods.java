package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.diagnostic.Fault;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Sandbox;
import dev.macroc.warehouse.Relation;
import dev.macroc.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The methods of {@code adapter} that only materializations need.
 *
 * @param session null while the project is parsed
 */
record MaterializationMethods(Dialect dialect, @Nullable Session session) {
  private static final Methods<MaterializationMethods> METHODS =
      Methods.of(
          MaterializationMethods::call,
          "get_incremental_strategy_macro(model_context, strategy)",
          "valid_incremental_strategies()",
          "get_hard_deletes_behavior(config)",
          "valid_snapshot_target(relation, column_names=None)",
          "assert_valid_snapshot_target_given_strategy(relation, column_names, strategy)",
          "assert_contract_holds(sql, contract_sql)",
          "render_raw_columns_constraints(raw_columns)",
          "render_raw_model_constraints(raw_constraints)",
          "parse_index(raw_index)",
          "build_catalog_relation(model)");

  private static final List<String> BUILT_IN_STRATEGIES =
      List.of("append", "delete+insert", "merge", "microbatch", "insert_overwrite");

  @Nullable Object attribute(String name) {
    Object method = METHODS.bind(this, name);
    return method == null && dialect == Dialect.BIGQUERY ? BigQueryMethods.named(name) : method;
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "get_incremental_strategy_macro" ->
          strategyMacro(args.get("model_context"), args.string("strategy"));
      case "valid_incremental_strategies" -> new ArrayList<>(strategies());
      case "get_hard_deletes_behavior" -> hardDeletes(new ConfigReader(args.get("config")));
      case "valid_snapshot_target", "assert_valid_snapshot_target_given_strategy" -> {
        requireMetaColumns(args);
        yield NONE;
      }
      case "assert_contract_holds" -> {
        if (session != null) {
          Contract.check(session, args.str("sql"), args.str("contract_sql"));
        }
        yield NONE;
      }
      case "render_raw_columns_constraints" ->
          new Constraints(dialect).columns(args.map("raw_columns"));
      case "render_raw_model_constraints" ->
          new Constraints(dialect).ofModel(args.list("raw_constraints"));
      case "parse_index" ->
          args.has("raw_index") ? IndexConfig.parse(dialect, args.map("raw_index")) : NONE;
      case "build_catalog_relation" ->
          storage(new ConfigReader(args.get("model")).within("config"));
      default -> throw Methods.undeclared(args);
    };
  }

  /** BigQuery and Spark choose among their strategies in their own materializations. */
  private List<String> strategies() {
    return switch (dialect) {
      case SNOWFLAKE -> BUILT_IN_STRATEGIES;
      case DUCKDB, POSTGRES, REDSHIFT -> List.of("append", "delete+insert", "merge", "microbatch");
      case BIGQUERY, SPARK -> List.of("append");
    };
  }

  private Object strategyMacro(Object context, String strategy) {
    String name = "get_incremental_" + strategy.replace('+', '_') + "_sql";
    Object macro = Sandbox.findItem(context, name);
    if (macro != null
        && (strategies().contains(strategy) || !BUILT_IN_STRATEGIES.contains(strategy))) {
      return macro;
    }
    throw new Fault(
        "unknown-strategy",
        "%s has no incremental strategy '%s'%s: its own are %s"
            .formatted(
                dialect,
                strategy,
                macro == null ? ", and no macro is named " + name : "",
                String.join(", ", strategies())));
  }

  private static String hardDeletes(ConfigReader config) {
    if (!config.has("hard_deletes")) {
      return config.isTrue("invalidate_hard_deletes") ? "invalidate" : "ignore";
    }
    if (config.has("invalidate_hard_deletes")) {
      throw ConfigReader.invalid(
          "a snapshot takes hard_deletes or invalidate_hard_deletes, not both");
    }
    String behaviour = config.text("hard_deletes");
    if (!Set.of("ignore", "invalidate", "new_record").contains(behaviour)) {
      throw ConfigReader.invalid(
          "hard_deletes is 'ignore', 'invalidate' or 'new_record', not '" + behaviour + "'");
    }
    return behaviour;
  }

  private void requireMetaColumns(Args args) {
    if (session == null) {
      return;
    }
    Relation relation = args.as("relation", Relation.class, "a relation");
    Set<String> stored =
        session.columns(relation).stream()
            .map(column -> column.name().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    List<String> needed = new ArrayList<>(List.of("dbt_scd_id", "dbt_valid_from", "dbt_valid_to"));
    if (args.function().endsWith("strategy")
        && new ConfigReader(args.get("strategy")).text("hard_deletes").equals("new_record")) {
      needed.add("dbt_is_deleted");
    }
    ConfigReader renamed = new ConfigReader(args.get("column_names"));
    needed.replaceAll(name -> renamed.has(name) ? renamed.text(name) : name);
    needed.removeIf(name -> stored.contains(name.toLowerCase(Locale.ROOT)));
    if (!needed.isEmpty()) {
      throw new Fault(
          "snapshot-columns",
          "the snapshot table " + relation + " has no column " + String.join(" or ", needed));
    }
  }

  /** Where and how a table is stored. Only the warehouse's own catalog is supported. */
  private Dict storage(ConfigReader config) {
    boolean isExternal =
        config.text("table_format").equalsIgnoreCase("iceberg")
            || (config.has("catalog_name")
                && !config.text("catalog_name").equalsIgnoreCase("info_schema"));
    if (isExternal) {
      throw new Fault(
          "unsupported",
          "macroc does not support Iceberg tables (table_format, catalog_name) on " + dialect);
    }
    List<String> clustering = config.texts("cluster_by");
    return Dict.of(
        "catalog_type",
        "INFO_SCHEMA",
        "table_format",
        dialect == Dialect.SNOWFLAKE ? "DEFAULT" : "default",
        "cluster_by",
        clustering.isEmpty() ? NONE : String.join(", ", clustering),
        "automatic_clustering",
        config.isTrue("automatic_clustering"),
        "is_transient",
        !config.has("transient") || Py.isTrue(config.get("transient")));
  }
}
