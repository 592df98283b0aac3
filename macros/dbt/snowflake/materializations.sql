{% materialization table, adapter='snowflake' %}
  {% set earlier_tag = set_query_tag() %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% do run_hooks(pre_hooks) %}
  {% set existing = dbt._make_way_for_table(existing) %}
  {% do dbt._send(create_table_as(false, relation, compiled_code), 'main') %}
  {{ return(dbt._untagged(earlier_tag, dbt._finish_table(relation, existing))) }}
{% endmaterialization %}

{% materialization view, adapter='snowflake' %}
  {% set earlier_tag = set_query_tag() %}
  {% set result = snowflake__create_or_replace_view() %}
  {% do persist_docs(this.incorporate(type='view'), model, for_columns=false) %}
  {{ return(dbt._untagged(earlier_tag, result)) }}
{% endmaterialization %}

{% materialization snapshot, adapter='snowflake' %}
  {{ return(dbt._untagged(set_query_tag(), materialization_snapshot_default())) }}
{% endmaterialization %}

{% materialization test, adapter='snowflake' %}
  {{ return(dbt._untagged(set_query_tag(), materialization_test_default())) }}
{% endmaterialization %}

{# An existing dynamic table is as its first run made it, so it is never altered. #}
{% materialization dynamic_table, adapter='snowflake' %}
  {% set earlier_tag = set_query_tag() %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type='dynamic_table') %}
  {% if existing and existing.type != 'dynamic_table' %}
    {% do dbt._refuse('replacing a ' ~ existing.type ~ ' with a dynamic table') %}
  {% endif %}
  {% do run_hooks(pre_hooks) %}
  {% if existing is none or should_full_refresh() %}
    {% set build = snowflake__get_replace_dynamic_table_sql if existing else snowflake__get_create_dynamic_table_as_sql %}
    {% do dbt._send(build(relation, sql), 'main') %}
    {% do dbt._grant(relation, existing) %}
    {% do persist_docs(relation, model) %}
  {% else %}
    {% do store_raw_result(name='main', message='skip ' ~ relation, code='skip', rows_affected='-1') %}
  {% endif %}
  {% if dbt._scheduler() == 'DISABLE' %}
    {% do dbt._send('alter dynamic table ' ~ relation ~ ' refresh') %}
  {% endif %}
  {% do run_hooks(post_hooks) %}
  {{ return(dbt._untagged(earlier_tag, {'relations': [relation]})) }}
{% endmaterialization %}

{% materialization interactive_table, adapter='snowflake' %}
  {% do dbt._refuse('interactive tables') %}
{% endmaterialization %}

{% macro snowflake__create_or_replace_view() %}
  {{ return(dbt.create_or_replace_view()) }}
{% endmacro %}

{% macro snowflake__get_create_dynamic_table_as_sql(relation, sql) %}
  {{ return(dbt._dynamic_table_sql(relation, sql, replaces=false)) }}
{% endmacro %}

{% macro snowflake__get_replace_dynamic_table_sql(relation, sql) %}
  {{ return(dbt._dynamic_table_sql(relation, sql, replaces=true)) }}
{% endmacro %}

{% macro _dynamic_table_sql(relation, sql, replaces) -%}
{% set storage = adapter.build_catalog_relation(model) -%}
{% set is_transient = config.get('transient', adapter.behavior.snowflake_default_transient_dynamic_tables.no_warn) -%}
create {{ 'or replace ' if replaces }}{{ 'transient ' if is_transient }}dynamic table {{ relation }}
  {{- optional('target_lag', config.get('target_lag'), "'") }}
  warehouse = {{ config.get('refresh_warehouse') or config.require('snowflake_warehouse') }}
  {{- optional('initialization_warehouse', config.get('snowflake_initialization_warehouse')) }}
  refresh_mode = {{ config.get('refresh_mode', 'auto') | upper }}
  initialize = {{ config.get('initialize', 'on_create') | upper }}
  scheduler = '{{ dbt._scheduler() }}'
  {{- dbt._governance() }}
  {{- optional('cluster by', storage.cluster_by, '(', equals_char='') }}
  {{- ' copy grants' if replaces and config.get('copy_grants') }}
  {{- optional('immutable where', config.get('immutable_where'), '(', equals_char='') }}
as (
{{ sql }}
)
{%- endmacro %}

{% macro _scheduler() -%}
  {{ (config.get('scheduler') or ('enable' if config.get('target_lag') else 'disable')) | upper }}
{%- endmacro %}

{% macro _enter_node() %}
  {% if dbt._has_own_warehouse() %}
    {% do dbt._send('use warehouse ' ~ config.get('snowflake_warehouse'), auto_begin=false) %}
  {% endif %}
{% endmacro %}

{% macro _leave_node() %}
  {% if dbt._has_own_warehouse() and target.warehouse %}
    {% do dbt._send('use warehouse ' ~ target.warehouse, auto_begin=false) %}
  {% endif %}
{% endmacro %}

{% macro _has_own_warehouse() %}
  {{ return(config.get('snowflake_warehouse') and config.get('snowflake_warehouse') != target.warehouse) }}
{% endmacro %}

{# A session starts with the tag of the profile. #}
{% macro get_current_query_tag() %}
  {{ return(target.get('query_tag') or '') }}
{% endmacro %}

{% macro set_query_tag() %}
  {{ return(adapter.dispatch('set_query_tag', 'dbt')()) }}
{% endmacro %}

{% macro snowflake__set_query_tag() %}
  {% if not config.get('query_tag') %}
    {{ return(none) }}
  {% endif %}
  {% set earlier_tag = get_current_query_tag() %}
  {% do dbt._tag_session(config.get('query_tag')) %}
  {{ return(earlier_tag) }}
{% endmacro %}

{% macro unset_query_tag(original_query_tag) %}
  {{ return(adapter.dispatch('unset_query_tag', 'dbt')(original_query_tag)) }}
{% endmacro %}

{% macro snowflake__unset_query_tag(original_query_tag) %}
  {% if config.get('query_tag') %}
    {% do dbt._tag_session(original_query_tag) %}
  {% endif %}
{% endmacro %}

{% macro _tag_session(tag) %}
  {% do dbt._send("alter session set query_tag = '" ~ tag ~ "'" if tag else 'alter session unset query_tag', auto_begin=false) %}
{% endmacro %}

{# Puts the session's tag back, and passes a materialization's result on. #}
{% macro _untagged(earlier_tag, result) %}
  {% do unset_query_tag(earlier_tag) %}
  {{ return(result) }}
{% endmacro %}

{% macro snowflake__snapshot_merge_sql(target, source, insert_cols) %}
  {{ return(snowflake_dml_explicit_transaction(default__snapshot_merge_sql(target, source, insert_cols))) }}
{% endmacro %}

{% macro snowflake__snapshot_get_time() -%}
  to_timestamp_ntz({{ current_timestamp() }})
{%- endmacro %}

{% macro snowflake__snapshot_string_as_time(timestamp) -%}
  to_timestamp_ntz('{{ timestamp }}')
{%- endmacro %}
