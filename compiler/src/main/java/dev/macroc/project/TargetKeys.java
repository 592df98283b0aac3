package dev.macroc.project;

import static dev.macroc.jinja.value.None.NONE;

import dev.macroc.dialect.Dialect;
import dev.macroc.jinja.value.Dict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The profile settings that each adapter shows in {@code target}, and their other names. */
public final class TargetKeys {
  /** dbt shows these, but they often hold tokens and keys. */
  static final Set<String> SENSITIVE =
      Set.of(
          "settings",
          "config_options",
          "attach",
          "filesystems",
          "plugins",
          "access_key_id",
          "client_id",
          "oauth_client_id");

  private TargetKeys() {}

  /** Each setting with its default, in the adapter's order. */
  static Map<String, Object> defaults(Dialect dialect) {
    return switch (dialect) {
      case DUCKDB ->
          keys(
              "database schema path config_options extensions extension_repositories settings external_root"
                  + " use_credential_provider attach filesystems plugins disable_transactions",
              Dict.of(
                  "schema",
                  "main",
                  "path",
                  ":memory:",
                  "settings",
                  Map.of(),
                  "external_root",
                  ".",
                  "disable_transactions",
                  false));
      case POSTGRES ->
          keys(
              "host port user database schema connect_timeout role search_path keepalives_idle sslmode"
                  + " sslcert sslkey sslrootcert application_name autocommit retries",
              Dict.of(
                  "connect_timeout",
                  10L,
                  "keepalives_idle",
                  0L,
                  "application_name",
                  "dbt",
                  "autocommit",
                  false,
                  "retries",
                  1L));
      case REDSHIFT ->
          keys(
              "host user port database method cluster_id iam_profile schema sslmode region autocreate"
                  + " db_groups ra3_node datasharing connect_timeout role retries retry_all autocommit"
                  + " access_key_id is_serverless serverless_work_group serverless_acct_id query_group"
                  + " allow_concurrent_drops drop_without_cascade",
              Dict.of(
                  "method",
                  "database",
                  "sslmode",
                  "prefer",
                  "autocreate",
                  false,
                  "db_groups",
                  List.of(),
                  "ra3_node",
                  false,
                  "datasharing",
                  false,
                  "retries",
                  1L,
                  "retry_all",
                  false,
                  "autocommit",
                  true,
                  "allow_concurrent_drops",
                  false,
                  "drop_without_cascade",
                  false));
      case SNOWFLAKE ->
          keys(
              "account user database warehouse role schema authenticator oauth_client_id query_tag"
                  + " client_session_keep_alive host port proxy_host proxy_port protocol connect_retries"
                  + " connect_timeout retry_on_database_errors retry_all insecure_mode reuse_connections",
              Dict.of(
                  "client_session_keep_alive",
                  false,
                  "connect_retries",
                  1L,
                  "retry_on_database_errors",
                  false,
                  "retry_all",
                  false,
                  "insecure_mode",
                  false,
                  "reuse_connections",
                  true));
      case BIGQUERY ->
          keys(
              "method database execution_project schema location priority maximum_bytes_billed reservation"
                  + " impersonate_service_account job_retry_deadline_seconds job_retries"
                  + " job_creation_timeout_seconds job_execution_timeout_seconds client_id token_uri"
                  + " compute_region dataproc_cluster_name gcs_bucket dataproc_batch",
              Dict.of("job_retries", 1L));
      case SPARK ->
          keys(
              "host port cluster endpoint schema organization",
              Dict.of("port", 443L, "organization", "0"));
    };
  }

  /** Other names for settings, which also serve as names for configs. */
  public static Map<String, String> aliases(Dialect dialect) {
    return switch (dialect) {
      case POSTGRES, REDSHIFT -> Map.of("dbname", "database");
      case BIGQUERY ->
          Map.of(
              "project", "database",
              "dataset", "schema",
              "target_project", "target_database",
              "target_dataset", "target_schema",
              "retries", "job_retries",
              "timeout_seconds", "job_execution_timeout_seconds",
              "dataproc_region", "compute_region");
      case DUCKDB, SNOWFLAKE, SPARK -> Map.of();
    };
  }

  private static Map<String, Object> keys(String names, Dict defaults) {
    Map<String, Object> keys = new LinkedHashMap<>();
    for (String name : names.split(" ", -1)) {
      keys.put(name, defaults.getOrDefault(name, NONE));
    }
    return keys;
  }
}
