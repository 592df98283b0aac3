{% materialization incremental, adapter='snowflake' %}
  {% set earlier_tag = set_query_tag() %}
  {% set storage = adapter.build_catalog_relation(model) %}
  {% set existing = load_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% set staging = dbt_snowflake_get_tmp_relation_type(config.get('incremental_strategy') or 'default', config.get('unique_key'), 'sql') %}
  {% set staged = resolve_incremental_tmp_relation(make_temp_relation(this).incorporate(type='view' if staging == 'view' else 'table')) %}
  {% do run_hooks(pre_hooks) %}

  {% set existing = dbt._make_way_for_table(existing) if existing and existing.is_view else existing %}
  {% if existing is none or should_full_refresh() %}
    {% do dbt._send(create_table_as(false, relation, compiled_code), 'main') %}
  {% else %}
    {% do dbt._send(dbt._staging_sql(staging, staged), 'create_tmp_relation') %}
    {% do adapter.expand_target_column_types(from_relation=staged, to_relation=relation) %}
    {% set arguments = dict(dbt._strategy_arguments(staged, existing), catalog_relation=storage) %}
    {% do dbt._send(dbt._strategy_macro()(arguments), 'main') %}
  {% endif %}

  {% do drop_relation_if_exists(staged) %}
  {{ return(dbt._untagged(earlier_tag, dbt._finish_table(relation, existing, should_full_refresh()))) }}
{% endmaterialization %}

{% macro _staging_sql(staging, staged) %}
  {% if staging == 'view' %}
    {{ return(snowflake__create_view_as_with_temp_flag(staged, compiled_code, true)) }}
  {% elif staging == 'transient' %}
    {{ return(snowflake__create_table_transient_sql(staged, compiled_code)) }}
  {% endif %}
  {{ return(create_table_as(true, staged, compiled_code)) }}
{% endmacro %}

{# A view will do where the new rows are read once. Read twice, they could differ. #}
{% macro dbt_snowflake_get_tmp_relation_type(strategy, unique_key, language) %}
  {% set configured = config.get('tmp_relation_type') %}
  {% set reads_twice = strategy in ['delete+insert', 'microbatch'] and unique_key is not none %}
  {% if configured == 'view' and reads_twice %}
    {% do exceptions.raise_compiler_error('With a unique_key, ' ~ strategy ~ " needs a tmp_relation_type of 'table' or 'transient'") %}
  {% elif configured in ['table', 'transient', 'view'] %}
    {{ return(configured) }}
  {% endif %}
  {% set is_built_in = strategy in ['default', 'merge', 'append', 'insert_overwrite', 'delete+insert', 'microbatch'] %}
  {{ return('view' if is_built_in and not reads_twice else 'table') }}
{% endmacro %}

{% macro resolve_incremental_tmp_relation(tmp_relation) %}
  {{ return(adapter.dispatch('resolve_incremental_tmp_relation', 'dbt')(tmp_relation)) }}
{% endmacro %}

{% macro snowflake__resolve_incremental_tmp_relation(tmp_relation) %}
  {{ return(tmp_relation) }}
{% endmacro %}

{% macro snowflake__get_incremental_default_sql(arg_dict) %}
  {{ return(get_incremental_merge_sql(arg_dict)) }}
{% endmacro %}

{% macro snowflake__get_incremental_append_sql(arg_dict) %}
  {{ return(snowflake_dml_explicit_transaction(default__get_incremental_append_sql(arg_dict))) }}
{% endmacro %}

{% macro snowflake__get_merge_sql(target, source_sql, unique_key, dest_columns, incremental_predicates) %}
  {% set dml = default__get_merge_sql(target, source_sql, unique_key, dest_columns, incremental_predicates) if unique_key
               else dbt._sql_header() ~ '\n' ~ dbt._insert_rows(target, source_sql, dest_columns) %}
  {{ return(snowflake_dml_explicit_transaction(dml)) }}
{% endmacro %}

{% macro snowflake__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
  {% set dml = default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
  {{ return(snowflake_dml_explicit_transaction(dml)) }}
{% endmacro %}

{% macro get_incremental_insert_overwrite_sql(arg_dict) %}
  {{ return(adapter.dispatch('insert_overwrite_get_sql', 'dbt')(*dbt._merge_arguments(arg_dict)[:4])) }}
{% endmacro %}

{% macro snowflake__insert_overwrite_get_sql(target, source, unique_key, dest_columns) %}
  {% set names = config.get('overwrite_columns', []) | join(', ') %}
  {% set dml -%}
{{ dbt._sql_header() }}
insert overwrite into {{ target }}{{ ' (' ~ names ~ ')' if names }}
select {{ names or '*' }}
from {{ source }}
  {%- endset %}
  {{ return(snowflake_dml_explicit_transaction(dml)) }}
{% endmacro %}

{% macro snowflake__get_incremental_microbatch_sql(arg_dict) %}
{%- set relation, staged, _, columns, predicates = dbt._merge_arguments(arg_dict) %}
delete from {{ relation }} DBT_INTERNAL_TARGET
where ({{ (dbt._predicate_list(predicates) + dbt._batch_window("to_timestamp_tz('{}')", 'DBT_INTERNAL_TARGET.')) | join(' and ') }});

{{ dbt._insert_rows(relation, staged, columns) }}
{% endmacro %}
