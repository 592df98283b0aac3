package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.ColumnType;
import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.library.Json;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Builtin;
import dev.macroc.jinja.value.Dict;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.Tuple;
import dev.macroc.warehouse.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The methods of {@code adapter} with which BigQuery's materializations shape a table. */
final class BigQueryMethods {
  private static final Dict FUNCTIONS =
      Builtin.table(
          BigQueryMethods::call,
          "parse_partition_by(raw_partition_by)",
          "is_replaceable(relation, conf_partition, conf_cluster)",
          "add_time_ingestion_partition_column(partition_by, columns)",
          "get_common_options(config, node, temporary=False)",
          "get_table_options(config, node, temporary)",
          "get_view_options(config, node)",
          "nest_column_data_types(columns, constraints=None)",
          "in_field_order(expression, data_type)");

  private static final long TEMPORARY_TABLE_HOURS = 12;

  private BigQueryMethods() {}

  static @Nullable Object named(String name) {
    return FUNCTIONS.get(name);
  }

  private static Object call(Args args) {
    return switch (args.function()) {
      case "parse_partition_by" ->
          args.has("raw_partition_by") ? PartitionConfig.parse(args.get("raw_partition_by")) : NONE;
      // An existing table is partitioned and clustered as its first run left it.
      case "is_replaceable" -> true;
      case "add_time_ingestion_partition_column" -> {
        PartitionConfig partitioning =
            args.as("partition_by", PartitionConfig.class, "a partition config");
        List<Object> columns = args.list("columns");
        columns.add(
            Column.of(Dialect.BIGQUERY, PartitionConfig.PARTITION_TIME, partitioning::dataType));
        yield columns;
      }
      case "get_common_options" -> commonOptions(args, args.isTrue("temporary"));
      case "get_table_options" -> tableOptions(args);
      case "get_view_options" -> {
        if (new ConfigReader(args.get("config")).isTrue("enable_change_history")) {
          throw ConfigReader.invalid("a view cannot have enable_change_history");
        }
        yield commonOptions(args, false);
      }
      case "nest_column_data_types" ->
          StructColumns.nest(
              args.map("columns"), args.has("constraints") ? args.map("constraints") : Map.of());
      case "in_field_order" ->
          StructColumns.inFieldOrder(
              args.str("expression"), ColumnType.parse(Dialect.BIGQUERY, args.str("data_type")));
      default -> throw Methods.undeclared(args);
    };
  }

  /** Each option's value prints as its SQL. */
  private static Dict commonOptions(Args args, boolean isTemporary) {
    ConfigReader config = new ConfigReader(args.get("config"));
    Dict options = new Dict();
    if (config.has("hours_to_expiration") && !isTemporary) {
      options.put("expiration_timestamp", inHours(config.get("hours_to_expiration")));
    }
    if (config.within("persist_docs").isTrue("relation")) {
      String description = new ConfigReader(args.get("node")).text("description");
      options.put("description", "\"\"" + Json.dumps(description, false, null) + "\"\"");
    }
    Dict labels = config.isTrue("labels_from_meta") ? entries(config, "meta") : new Dict();
    labels.putAll(entries(config, "labels"));
    putPairs(options, "labels", labels);
    putPairs(options, "tags", entries(config, "resource_tags"));
    return options;
  }

  private static Dict tableOptions(Args args) {
    ConfigReader config = new ConfigReader(args.get("config"));
    Dict options = commonOptions(args, args.isTrue("temporary"));
    if (config.has("kms_key_name")) {
      options.put("kms_key_name", "'" + config.text("kms_key_name") + "'");
    }
    if (args.isTrue("temporary")) {
      options.put("expiration_timestamp", inHours(TEMPORARY_TABLE_HOURS));
      return options;
    }
    if (config.has("require_partition_filter") && config.has("partition_by")) {
      options.put("require_partition_filter", config.get("require_partition_filter"));
    }
    for (String name : List.of("partition_expiration_days", "enable_change_history")) {
      if (config.has(name)) {
        options.put(name, config.get(name));
      }
    }
    return options;
  }

  private static String inHours(Object hours) {
    return "TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL " + Py.str(hours) + " hour)";
  }

  private static Dict entries(ConfigReader config, String name) {
    return config.has(name) ? Dict.copyOf(config.get(name)) : new Dict();
  }

  private static void putPairs(Dict options, String name, Dict entries) {
    if (!entries.isEmpty()) {
      List<Object> pairs = new ArrayList<>();
      entries.forEach((key, value) -> pairs.add(Tuple.of(key, value)));
      options.put(name, pairs);
    }
  }
}
