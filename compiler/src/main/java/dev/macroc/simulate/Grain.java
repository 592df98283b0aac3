package dev.macroc.simulate;

import static dev.macroc.jinja.value.None.NONE;
import static java.util.stream.Collectors.joining;

import dev.macroc.jinja.value.Py;
import dev.macroc.warehouse.Upstream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one row of a node's table stands for, according to its config. All parts are SQL.
 *
 * @param keys the unique key, or nothing
 * @param validity for a snapshot, where a key has a row for each version
 */
record Grain(List<String> keys, @Nullable Validity validity) {
  static final Grain NONE = new Grain(List.of(), null);

  /** A snapshot's meta columns, and a condition that holds for its open rows. */
  record Validity(String from, String to, String scdId, String isOpen) {}

  static Grain of(Upstream.Resource node) {
    Map<String, Object> config = node.config();
    Object key = Py.orNone(config.get("unique_key"));
    boolean snapshot = node.kind() == Upstream.Kind.SNAPSHOT;
    if (!Py.isTrue(key) || !(snapshot || "incremental".equals(config.get("materialized")))) {
      return NONE;
    }
    List<String> keys =
        key instanceof String one ? List.of(one) : Py.toList(key).stream().map(Py::str).toList();
    return new Grain(keys, snapshot ? validity(config) : null);
  }

  private static Validity validity(Map<String, Object> config) {
    String to = metaColumn(config, "dbt_valid_to");
    // A custom strategy may end its open rows in the year 9999 without saying so.
    String isOpen = "%1$s is null or starts_with(cast(%1$s as varchar), '9999-')".formatted(to);
    if (config.get("dbt_valid_to_current") instanceof String sentinel) {
      isOpen += " or " + to + " = " + sentinel;
    }
    return new Validity(
        metaColumn(config, "dbt_valid_from"),
        to,
        metaColumn(config, "dbt_scd_id"),
        "(" + isOpen + ")");
  }

  private static String metaColumn(Map<String, Object> config, String column) {
    return config.get("snapshot_meta_column_names") instanceof Map<?, ?> names
            && names.get(column) instanceof String renamed
        ? renamed
        : column;
  }

  String keyList() {
    return String.join(", ", keys);
  }

  /** The key as one text, to show to a user. */
  String keyText() {
    return keys.stream()
        .map(key -> "coalesce(cast(" + key + " as varchar), 'NULL')")
        .collect(joining(", ", "concat_ws(', ', ", ")"));
  }

  /** What stays the same when a row is updated in place. */
  String identity() {
    return validity == null ? keyList() : keyList() + ", " + validity.from();
  }
}
