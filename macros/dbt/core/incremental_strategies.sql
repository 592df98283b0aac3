{# The SQL that puts new rows into an incremental table. #}

{% macro get_incremental_default_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_default_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_default_sql(arg_dict) %}
  {% set strategy = get_incremental_delete_insert_sql if arg_dict['unique_key'] else get_incremental_append_sql %}
  {{ return(strategy(arg_dict)) }}
{% endmacro %}

{% macro get_incremental_append_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_append_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_append_sql(arg_dict) %}
  {{ return(get_insert_into_sql(arg_dict['target_relation'], arg_dict['temp_relation'], arg_dict['dest_columns'])) }}
{% endmacro %}

{% macro get_incremental_delete_insert_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_delete_insert_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_delete_insert_sql(arg_dict) %}
  {{ return(get_delete_insert_merge_sql(*dbt._merge_arguments(arg_dict))) }}
{% endmacro %}

{% macro get_incremental_merge_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_merge_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_merge_sql(arg_dict) %}
  {{ return(get_merge_sql(*dbt._merge_arguments(arg_dict))) }}
{% endmacro %}

{% macro get_incremental_insert_overwrite_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_insert_overwrite_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_insert_overwrite_sql(arg_dict) %}
  {% set relation, staged, _, columns, predicates = dbt._merge_arguments(arg_dict) %}
  {{ return(get_insert_overwrite_merge_sql(relation, staged, columns, predicates)) }}
{% endmacro %}

{% macro get_incremental_microbatch_sql(arg_dict) %}
  {{ return(adapter.dispatch('get_incremental_microbatch_sql', 'dbt')(arg_dict)) }}
{% endmacro %}

{% macro default__get_incremental_microbatch_sql(arg_dict) %}
  {% do exceptions.raise_not_implemented('the microbatch strategy has no implementation for ' ~ adapter.type()) %}
{% endmacro %}

{% macro _merge_arguments(arg_dict) %}
  {{ return([
    arg_dict['target_relation'],
    arg_dict['temp_relation'],
    arg_dict['unique_key'],
    arg_dict['dest_columns'],
    arg_dict['incremental_predicates'],
  ]) }}
{% endmacro %}

{% macro _column_list(columns) -%}
  {{ get_quoted_csv(columns | map(attribute='name') | list) }}
{%- endmacro %}

{% macro _insert_rows(relation, source, columns) -%}
{% set names = dbt._column_list(columns) -%}
insert into {{ relation }} ({{ names }})
(
    select {{ names }}
    from {{ source }}
)
{%- endmacro %}

{% macro get_insert_into_sql(target_relation, temp_relation, dest_columns) %}
{{ dbt._insert_rows(target_relation, temp_relation, dest_columns) }}
{% endmacro %}

{% macro get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
  {{ return(adapter.dispatch('get_delete_insert_merge_sql', 'dbt')(target, source, unique_key, dest_columns, incremental_predicates)) }}
{% endmacro %}

{% macro default__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
{% if unique_key -%}
delete from {{ target }} as DBT_INTERNAL_DEST
{{ dbt._where_key_is_staged(source, unique_key, incremental_predicates) }};
{% endif %}
{{ dbt._insert_rows(target, source, dest_columns) }}
{%- endmacro %}

{% macro _where_key_is_staged(source, unique_key, predicates) -%}
{% set keys = dbt._as_list(unique_key) | join(', ') -%}
where ({{ keys }}) in (
    select distinct {{ keys }}
    from {{ source }} as DBT_INTERNAL_SOURCE
)
{%- for predicate in dbt._predicate_list(predicates) %}
  and {{ predicate }}
{% endfor %}
{%- endmacro %}

{% macro _predicate_list(predicates) %}
  {% if predicates is string %}
    {% do exceptions.raise_compiler_error("incremental_predicates is a list of conditions, not the text '" ~ predicates ~ "'") %}
  {% endif %}
  {{ return((predicates or []) | list) }}
{% endmacro %}

{% macro get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
  {{ return(adapter.dispatch('get_merge_sql', 'dbt')(target, source, unique_key, dest_columns, incremental_predicates)) }}
{% endmacro %}

{% macro default__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
{%- set single_match = get_merge_unique_key_match('DBT_INTERNAL_SOURCE.' ~ unique_key, 'DBT_INTERNAL_DEST.' ~ unique_key) | trim
                       if unique_key and unique_key is string else none %}
{%- set matches = [single_match] if single_match else dbt._key_matches(unique_key) %}
{%- set names = dbt._column_list(dest_columns) %}
{{ dbt._sql_header() }}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
on {{ dbt._all_of(dbt._predicate_list(incremental_predicates) + matches) }}
{%- set assignments = dbt._assignments(dbt._update_columns(dest_columns)) %}
{%- if unique_key %}
when matched then update set
    {{ assignments | join(',\n    ') }}
{%- endif %}
when not matched then insert ({{ names }})
values ({{ names }})
{% endmacro %}

{% macro get_merge_unique_key_match(source_unique_key, target_unique_key) %}
  {{ return(adapter.dispatch('get_merge_unique_key_match', 'dbt')(source_unique_key, target_unique_key)) }}
{% endmacro %}

{% macro default__get_merge_unique_key_match(source_unique_key, target_unique_key) %}
  {{ return(equals(source_unique_key, target_unique_key) | trim) }}
{% endmacro %}

{# One condition for each key column. With no key, no row matches. #}
{% macro _key_matches(unique_key, destination='DBT_INTERNAL_DEST') %}
  {% set matches = [] %}
  {% for key in dbt._as_list(unique_key or none) %}
    {% do matches.append('DBT_INTERNAL_SOURCE.' ~ key ~ ' = ' ~ destination ~ '.' ~ key) %}
  {% endfor %}
  {{ return(matches or ['FALSE']) }}
{% endmacro %}

{% macro _all_of(conditions) -%}
  ({{ conditions | join(') and (') }})
{%- endmacro %}

{% macro _assignments(columns) %}
  {% set assignments = [] %}
  {% for column in columns %}
    {% do assignments.append(column ~ ' = DBT_INTERNAL_SOURCE.' ~ column) %}
  {% endfor %}
  {{ return(assignments) }}
{% endmacro %}

{% macro _update_columns(dest_columns) %}
  {{ return(get_merge_update_columns(config.get('merge_update_columns'), config.get('merge_exclude_columns'), dest_columns)) }}
{% endmacro %}

{% macro get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {{ return(adapter.dispatch('get_merge_update_columns', 'dbt')(merge_update_columns, merge_exclude_columns, dest_columns)) }}
{% endmacro %}

{% macro default__get_merge_update_columns(merge_update_columns, merge_exclude_columns, dest_columns) %}
  {% if merge_update_columns and merge_exclude_columns %}
    {% do exceptions.raise_compiler_error('A model takes merge_update_columns or merge_exclude_columns, not both') %}
  {% elif merge_update_columns %}
    {{ return(merge_update_columns) }}
  {% endif %}
  {% set excluded = (merge_exclude_columns or []) | map('lower') | list %}
  {% set updated = [] %}
  {% for column in dest_columns if column.column | lower not in excluded %}
    {% do updated.append(column.quoted) %}
  {% endfor %}
  {{ return(updated) }}
{% endmacro %}

{% macro get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header=false) %}
  {{ return(adapter.dispatch('get_insert_overwrite_merge_sql', 'dbt')(target, source, dest_columns, predicates, include_sql_header)) }}
{% endmacro %}

{% macro default__get_insert_overwrite_merge_sql(target, source, dest_columns, predicates, include_sql_header=false) %}
{%- set names = dbt._column_list(dest_columns) %}
{{ dbt._sql_header() if include_sql_header }}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
on FALSE
when not matched by source{% for predicate in predicates or [] %} and {{ predicate }}{% endfor %} then delete
when not matched then insert ({{ names }})
values ({{ names }})
{% endmacro %}

{# The conditions that pick the rows of the running batch. `literal` is a format for one moment. #}
{% macro _batch_window(literal, qualifier='') %}
  {% if not model.batch %}
    {% do exceptions.raise_compiler_error('The microbatch strategy needs the start and end of a batch') %}
  {% endif %}
  {% set column = qualifier ~ config.require('event_time') %}
  {{ return([
    column ~ ' >= ' ~ literal.format(model.batch.event_time_start | string),
    column ~ ' < ' ~ literal.format(model.batch.event_time_end | string),
  ]) }}
{% endmacro %}
