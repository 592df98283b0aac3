package dev.macroc.compile.context;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Methods;
import dev.macroc.jinja.value.Py;
import dev.macroc.jinja.value.PyObject;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** dbt's {@code exceptions}: the ways in which a macro refuses its input. */
final class Exceptions implements PyObject {
  private static final Methods<Context> FUNCTIONS =
      Methods.of(
          Exceptions::call,
          "warn(msg, node=None)",
          "warn_snapshot_timestamp_data_types(snapshot_time_data_type, updated_at_data_type)",
          "raise_compiler_error(msg, node=None)",
          "raise_database_error(msg, node=None)",
          "raise_fail_fast_error(msg, node=None)",
          "raise_dependency_error(msg)",
          "raise_not_implemented(msg)",
          "raise_cache_inconsistent(msg)",
          "raise_contract_error(yaml_columns, sql_columns)",
          "column_type_missing(column_names)",
          "missing_config(model, name)",
          "missing_materialization(model, adapter_type)",
          "missing_relation(relation, model=None)",
          "relation_wrong_type(relation, expected_type, model=None)");

  private final Context context;

  Exceptions(Context context) {
    this.context = context;
  }

  @Override
  public String typeName() {
    return "dict";
  }

  @Override
  public @Nullable Object attribute(String name) {
    return FUNCTIONS.bind(context, name);
  }

  private static Object call(Context context, Args args) {
    String message = message(args);
    if (!args.function().startsWith("warn")) {
      throw new Fault("raised", message);
    }
    context.warn(message);
    return "";
  }

  private static String message(Args args) {
    return switch (args.function()) {
      case "warn_snapshot_timestamp_data_types" ->
          "the snapshot's time columns are "
              + args.str("snapshot_time_data_type")
              + ", but updated_at is "
              + args.str("updated_at_data_type");
      case "raise_contract_error" ->
          "the query does not meet its contract\n  contract: "
              + columns(args.list("yaml_columns"))
              + "\n  query:    "
              + columns(args.list("sql_columns"));
      case "column_type_missing" ->
          "a contract needs a data_type for every column, but has none for "
              + args.str("column_names");
      case "missing_config" -> "the config '" + args.str("name") + "' is required";
      case "missing_materialization" ->
          "this materialization does not exist for " + args.str("adapter_type");
      case "missing_relation" -> "the relation " + args.str("relation") + " does not exist";
      case "relation_wrong_type" ->
          args.str("relation")
              + " exists, but not as a "
              + args.str("expected_type")
              + "; drop it, or use --full-refresh";
      default -> args.str("msg").strip();
    };
  }

  private static String columns(List<Object> columns) {
    return columns.stream()
        .map(
            column ->
                column instanceof Map<?, ?> fields
                    ? fields.get("name") + " " + fields.get("data_type")
                    : Py.str(column))
        .collect(Collectors.joining(", "));
  }
}
