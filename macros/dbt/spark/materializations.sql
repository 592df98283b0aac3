{# An existing table has the file format that its first run gave it. #}

{% materialization table, adapter='spark' %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% set is_replaced = existing and existing.is_table and config.get('file_format') in ['delta', 'iceberg'] %}
  {% do run_hooks(pre_hooks) %}
  {% if not is_replaced %}
    {% do adapter.drop_relation(existing or relation) %}
  {% endif %}
  {% do dbt._send(create_table_as(false, relation, compiled_code), 'main') %}
  {% do dbt._grant(relation, existing if is_replaced else none) %}
  {% do persist_docs(relation, model) %}
  {% do persist_constraints(relation, model) %}
  {% do run_hooks(post_hooks) %}
  {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% materialization view, adapter='spark' %}
  {{ return(create_or_replace_view()) }}
{% endmaterialization %}

{% materialization snapshot, adapter='spark' %}
  {% if not dbt._has_transactional_format() %}
    {% do exceptions.raise_compiler_error("A snapshot on spark needs a file_format of 'delta', 'iceberg' or 'hudi'") %}
  {% endif %}
  {{ return(dbt._snapshot(spark_build_snapshot_staging_table)) }}
{% endmaterialization %}

{% macro spark_build_snapshot_staging_table(strategy, sql, target_relation) %}
  {% set staged = dbt._with_suffix(target_relation, '__dbt_tmp').incorporate(type='view') %}
  {# An Iceberg catalog holds no views. #}
  {% set staged = staged.include(schema=false) if config.get('file_format') == 'iceberg' else staged %}
  {% set changes = snapshot_staging_table(strategy, sql, target_relation) %}
  {% do dbt._send(create_view_as(staged, changes), 'build_snapshot_staging_relation') %}
  {{ return(staged) }}
{% endmacro %}

{# On Spark, dbt takes every column of a deletion's record from the source, where the row is gone. #}
{% macro _columns_kept_on_delete(relation) %}
  {{ return([]) }}
{% endmacro %}

{# On Spark, dbt keeps the numbered copies of a key that has several columns. #}
{% macro _working_columns(strategy) %}
  {{ return(['dbt_change_type', 'dbt_unique_key']) }}
{% endmacro %}

{% macro spark__snapshot_merge_sql(target, source, insert_cols) %}
{{ dbt._close_versions(target, source, null_safe=false) }} *;
{% endmacro %}

{% macro spark__post_snapshot(staging_relation) %}
  {% do adapter.drop_relation(staging_relation) %}
{% endmacro %}

{% macro spark__snapshot_hash_arguments(args) -%}
  md5({{ dbt._as_texts(args, 'string') | join(" || '|' || ") }})
{%- endmacro %}

{% macro spark__snapshot_string_as_time(timestamp) -%}
  to_timestamp('{{ timestamp }}')
{%- endmacro %}
