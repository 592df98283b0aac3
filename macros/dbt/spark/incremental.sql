{% materialization incremental, adapter='spark' %}
  {% set file_format = dbt_spark_validate_get_file_format(config.get('file_format', 'parquet')) %}
  {% set strategy = dbt_spark_validate_get_incremental_strategy(config.get('incremental_strategy') or 'append', file_format) %}
  {% set existing = load_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% set rebuilds = existing is none or existing.is_view or should_full_refresh() %}
  {% if strategy in ['insert_overwrite', 'microbatch'] and config.get('partition_by') %}
    {% do dbt._send('set spark.sql.sources.partitionOverwriteMode = DYNAMIC') %}
  {% endif %}
  {% do run_hooks(pre_hooks) %}

  {% if rebuilds %}
    {% if existing and not (existing.is_table and file_format == 'delta') %}
      {% do adapter.drop_relation(existing) %}
      {% set existing = none %}
    {% endif %}
    {% do dbt._send(create_table_as(false, relation, compiled_code), 'main') %}
    {% do persist_constraints(relation, model) %}
  {% else %}
    {% set staged = dbt.spark__make_temp_relation(this, '__dbt_tmp') %}
    {% do dbt._send(create_table_as(true, staged, compiled_code), 'create_tmp_relation') %}
    {% do process_schema_changes(dbt._on_schema_change(), staged, existing) %}
    {% do dbt._send(dbt_spark_get_incremental_sql(strategy, staged, relation, existing, config.get('unique_key'), dbt._predicates()), 'main') %}
  {% endif %}

  {% do dbt._grant(relation, existing, rebuilds) %}
  {% do persist_docs(relation, model) %}
  {% do run_hooks(post_hooks) %}
  {{ return({'relations': [relation]}) }}
{% endmaterialization %}

{% macro dbt_spark_validate_get_file_format(raw_file_format) %}
  {% set formats = ['text', 'csv', 'json', 'jdbc', 'parquet', 'orc', 'hive', 'delta', 'iceberg', 'libsvm', 'hudi'] %}
  {% if raw_file_format not in formats %}
    {% do exceptions.raise_compiler_error("file_format cannot be '" ~ raw_file_format ~ "': it is one of " ~ formats | join(', ')) %}
  {% endif %}
  {{ return(raw_file_format) }}
{% endmacro %}

{% macro dbt_spark_validate_get_incremental_strategy(raw_strategy, file_format) %}
  {% if raw_strategy not in ['append', 'merge', 'insert_overwrite', 'microbatch'] %}
    {% do exceptions.raise_compiler_error(
      "The incremental strategy on spark is 'append', 'merge', 'insert_overwrite' or 'microbatch', not '" ~ raw_strategy ~ "'") %}
  {% elif raw_strategy == 'merge' and file_format not in ['delta', 'iceberg', 'hudi'] %}
    {% do exceptions.raise_compiler_error("The merge strategy on spark needs a file_format of 'delta', 'iceberg' or 'hudi'") %}
  {% endif %}
  {{ return(raw_strategy) }}
{% endmacro %}

{% macro dbt_spark_get_incremental_sql(strategy, source, target, existing, unique_key, incremental_predicates) %}
  {% if strategy == 'append' %}
    {{ return(get_insert_into_sql(source, target)) }}
  {% elif strategy == 'merge' %}
    {{ return(get_merge_sql(target, source, unique_key, dest_columns=none, incremental_predicates=incremental_predicates)) }}
  {% elif strategy == 'microbatch' and not config.get('partition_by') %}
    {% do exceptions.raise_compiler_error('The microbatch strategy on spark needs a partition_by as fine as the batch_size') %}
  {% endif %}
  {{ return(get_insert_overwrite_sql(source, target, existing)) }}
{% endmacro %}

{% macro get_insert_into_sql(source_relation, target_relation) %}
insert into table {{ target_relation }}
{{ dbt._in_table_order(source_relation, target_relation) }}
{% endmacro %}

{% macro get_insert_overwrite_sql(source_relation, target_relation, existing_relation) %}
{% if config.get('file_format') == 'iceberg' -%}
insert overwrite {{ target_relation }}
{%- else -%}
insert overwrite table {{ target_relation }} {{ partition_cols(label='partition') | trim }}
{%- endif %}
{{ dbt._in_table_order(source_relation, target_relation) }}
{% endmacro %}

{% macro _in_table_order(source, relation) -%}
  select {{ dbt._column_list(adapter.get_columns_in_relation(relation)) }} from {{ source }}
{%- endmacro %}

{% macro spark__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
{%- set updated = dbt._update_columns(adapter.get_columns_in_relation(target) if config.get('merge_exclude_columns') else none) %}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
on {{ (dbt._predicate_list(incremental_predicates) + dbt._key_matches(unique_key)) | join(' and ') }}
when matched then update set {{ dbt._assignments(updated) | join(', ') if updated else '*' }}
when not matched then insert *
{% endmacro %}

{# None stands for every column. #}
{% macro spark__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {% if not (merge_update_columns or merge_exclude_columns) %}
    {{ return(none) }}
  {% endif %}
  {{ return(dbt.default__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns)) }}
{% endmacro %}
