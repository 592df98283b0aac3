package dev.macroc.compile.node;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The keys of each kind of node's dict, in dbt's order. */
final class NodeKeys {
  private static final String IDENTITY =
      "name resource_type package_name path original_file_path unique_id";
  private static final String PARSED =
      "database schema "
          + IDENTITY
          + " fqn alias checksum config tags description columns meta group docs"
          + " patch_path build_path unrendered_config created_at relation_name raw_code doc_blocks";
  private static final String COMPILED =
      PARSED + " language refs sources metrics functions depends_on compiled_path contract";
  private static final String DESCRIBED =
      IDENTITY
          + " fqn description meta tags config unrendered_config depends_on refs sources created_at";

  private static final Set<String> GENERIC_TEST =
      keys(COMPILED + " column_name file_key_name attached_node test_metadata");
  private static final Map<ResourceType, Set<String>> BY_TYPE = new ConcurrentHashMap<>();

  private NodeKeys() {}

  static Set<String> of(Declaration node) {
    return node.test() == null ? BY_TYPE.computeIfAbsent(node.type(), NodeKeys::of) : GENERIC_TEST;
  }

  private static Set<String> of(ResourceType type) {
    return keys(
        switch (type) {
          case MODEL ->
              COMPILED
                  + " access constraints version latest_version deprecation_date primary_key time_spine";
          case SEED -> PARSED + " root_path depends_on";
          case SNAPSHOT, ANALYSIS, TEST, SQL_OPERATION -> COMPILED;
          case OPERATION -> COMPILED + " index";
          case FUNCTION -> "returns " + COMPILED + " arguments";
          case SOURCE ->
              "database schema "
                  + IDENTITY
                  + " fqn source_name source_description loader identifier quoting"
                  + " loaded_at_field loaded_at_query freshness external description columns meta source_meta"
                  + " tags config patch_path unrendered_config relation_name created_at doc_blocks";
          case EXPOSURE -> DESCRIBED + " type owner label maturity url metrics";
          case METRIC -> DESCRIBED + " label type type_params filter";
          case SEMANTIC_MODEL -> DESCRIBED + " label model defaults entities measures dimensions";
          case SAVED_QUERY -> DESCRIBED + " label query_params exports";
          case UNIT_TEST -> DESCRIBED + " model given expect overrides";
          case GROUP -> IDENTITY + " owner description";
        });
  }

  private static Set<String> keys(String names) {
    return Collections.unmodifiableSet(new LinkedHashSet<>(List.of(names.split(" ", -1))));
  }
}
