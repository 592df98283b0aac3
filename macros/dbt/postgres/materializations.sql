{% macro postgres__create_table_as(temporary, relation, sql) %}
{%- set create = 'create ' ~ ('temporary ' if temporary else 'unlogged ' if config.get('unlogged') else '') ~ 'table' -%}
{{ dbt._sql_header() }}
{% if dbt._has_contract() and not temporary -%}
{{ dbt._create_then_insert(create, relation, sql) }}
{%- else -%}
{{ create }} {{ relation }} as (
{{ sql }}
);
{%- endif %}
{% endmacro %}

{% macro postgres__get_create_index_sql(relation, index_dict) -%}
{% set index = adapter.parse_index(index_dict) -%}
create {{ 'unique ' if index.unique }}index if not exists "{{ index.render(relation) }}"
on {{ relation }} {{ 'using ' ~ index.type ~ ' ' if index.type }}({{ index.columns | join(', ') }})
{%- endmacro %}

{% macro postgres__get_create_materialized_view_as_sql(relation, sql) -%}
create materialized view if not exists {{ relation }} as
{{ sql }}
;
{% for index in config.get('indexes') or [] %}{{ get_create_index_sql(relation, index) }};
{% endfor %}
{%- endmacro %}

{% macro postgres__get_incremental_microbatch_sql(arg_dict) %}
  {% if not arg_dict['unique_key'] %}
    {% do exceptions.raise_compiler_error('The microbatch strategy needs a unique_key on postgres') %}
  {% endif %}
  {{ return(adapter.dispatch('get_incremental_merge_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro postgres__snapshot_merge_sql(target, source, insert_cols) -%}
  {{ dbt._update_then_insert(target, source, insert_cols) }}
{%- endmacro %}

{% macro postgres__snapshot_get_time() -%}
  {{ current_timestamp() }}::timestamp without time zone
{%- endmacro %}

{% macro postgres__snapshot_string_as_time(timestamp) -%}
  '{{ timestamp }}'::timestamp without time zone
{%- endmacro %}

{% macro postgres__copy_grants() %}
  {{ return(false) }}
{% endmacro %}

{# Only a name in the case of the stored column is commented on. #}
{% macro postgres__alter_column_comment(relation, column_dict) %}
  {% set stored = dbt._by_name(adapter.get_columns_in_relation(relation)) %}
  {% set present = {} %}
  {% for name, column in column_dict.items() if name in stored %}
    {% do present.update({name: column}) %}
  {% endfor %}
  {{ return(dbt.default__alter_column_comment(relation, present)) }}
{% endmacro %}

{% macro postgres_escape_comment(comment) -%}
  {{ dbt._dollar_quoted(comment) }}
{%- endmacro %}

{% macro _comment_literal(comment, owner) %}
  {{ return(postgres_escape_comment(comment)) }}
{% endmacro %}
