package dev.macroc.warehouse.adapter;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import dev.macroc.warehouse.Column;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * BigQuery's {@code partition_by} config.
 *
 * @param range the start, end and interval of integer partitions, or None
 */
record PartitionConfig(
    String field,
    String dataType,
    String granularity,
    Object range,
    boolean byIngestionTime,
    boolean copiesPartitions)
    implements PyObject {

  /** The pseudo-column that takes a row's ingestion time. */
  static final String PARTITION_TIME = "_PARTITIONTIME";

  private static final Methods<PartitionConfig> METHODS =
      Methods.of(
          PartitionConfig::call,
          "render(alias=None)",
          "render_wrapped(alias=None)",
          "data_type_for_partition()",
          "time_partitioning_field()",
          "insertable_time_partitioning_field()",
          "reject_partition_field_column(columns)");

  static PartitionConfig parse(Object raw) {
    ConfigReader config = new ConfigReader(raw);
    if (!(raw instanceof Map<?, ?>) || !config.isTrue("field")) {
      throw ConfigReader.invalid(
          "partition_by on bigquery is a dict with a field, not " + Py.repr(raw));
    }
    config.allowOnly(
        "partition_by",
        List.of(
            "field",
            "data_type",
            "granularity",
            "range",
            "time_ingestion_partitioning",
            "copy_partitions"));
    String dataType = lowered(config, "data_type", "date");
    ConfigReader range = config.within("range");
    if (dataType.equals("int64")
        && !(range.has("start") && range.has("end") && range.has("interval"))) {
      throw ConfigReader.invalid(
          "an int64 partition_by needs a range with start, end and interval");
    }
    return new PartitionConfig(
        lowered(config, "field", ""),
        dataType,
        lowered(config, "granularity", "day"),
        config.get("range"),
        config.isTrue("time_ingestion_partitioning"),
        config.isTrue("copy_partitions"));
  }

  private static String lowered(ConfigReader config, String name, String otherwise) {
    return config.has(name) ? config.text(name).toLowerCase(Locale.ROOT) : otherwise;
  }

  @Override
  public String typeName() {
    return "PartitionConfig";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return switch (name) {
      case "field" -> field;
      case "data_type" -> dataType;
      case "granularity" -> granularity;
      case "range" -> range;
      case "time_ingestion_partitioning" -> byIngestionTime;
      case "copy_partitions" -> copiesPartitions;
      default -> METHODS.bind(this, name);
    };
  }

  private Object call(Args args) {
    return switch (args.function()) {
      case "render" -> truncated(column(args.get("alias")));
      case "render_wrapped" -> partitionOf(column(args.get("alias")));
      case "data_type_for_partition" ->
          byIngestionTime && !dataType.equals("date") ? "timestamp" : dataType;
      case "time_partitioning_field" -> pseudoColumn();
      case "insertable_time_partitioning_field" -> PARTITION_TIME;
      case "reject_partition_field_column" -> {
        List<Object> columns = args.list("columns");
        columns.removeIf(each -> each instanceof Column c && c.name().equalsIgnoreCase(field));
        yield columns;
      }
      default -> throw Methods.undeclared(args);
    };
  }

  private String pseudoColumn() {
    return dataType.equals("date") ? "_PARTITIONDATE" : PARTITION_TIME;
  }

  private String column(Object alias) {
    return (alias == NONE ? "" : Py.str(alias) + ".") + (byIngestionTime ? pseudoColumn() : field);
  }

  private boolean isWholeDays() {
    return dataType.equals("date") && granularity.equals("day");
  }

  private String truncated(String column) {
    return isWholeDays() || dataType.equals("int64")
        ? column
        : "%s_trunc(%s, %s)".formatted(dataType, column, granularity);
  }

  /** The value that all the rows of one partition share. */
  private String partitionOf(String column) {
    if (dataType.equals("int64")) {
      ConfigReader bounds = new ConfigReader(range);
      return "(%s - MOD(%s - %s, %s))"
          .formatted(column, column, bounds.text("start"), bounds.text("interval"));
    }
    return isWholeDays() && !byIngestionTime ? "date(" + column + ")" : truncated(column);
  }
}
