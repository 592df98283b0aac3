{% macro bigquery__make_temp_relation(base_relation, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix, dbt._temp_name_limit(1024))) }}
{% endmacro %}

{% macro bigquery__make_intermediate_relation(base_relation, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix, 1024)) }}
{% endmacro %}

{% macro bigquery__make_backup_relation(base_relation, backup_relation_type, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix, 1024).incorporate(type=backup_relation_type)) }}
{% endmacro %}

{# BigQuery answers these through its API, so they give values and not rows. #}

{% macro bigquery__list_schemas(database) %}
  {{ return(adapter.list_schemas(database)) }}
{% endmacro %}

{% macro bigquery__check_schema_exists(information_schema, schema) %}
  {{ return(adapter.check_schema_exists(information_schema.database, schema)) }}
{% endmacro %}

{% macro bigquery__list_relations_without_caching(schema_relation) %}
  {{ return(adapter.list_relations_without_caching(schema_relation)) }}
{% endmacro %}

{# The clock keeps BigQuery from answering out of its cache. #}
{% macro bigquery__get_empty_subquery_sql(select_sql, select_sql_header=none) -%}
{{ select_sql_header if select_sql_header is not none }}select * from (
    {{ select_sql }}
) as __dbt_sbq
where false and current_timestamp() = current_timestamp()
limit 0
{% endmacro %}
