{% macro duckdb__get_incremental_default_sql(arg_dict) %}
  {{ return(get_incremental_delete_insert_sql(arg_dict)) }}
{% endmacro %}

{% macro duckdb__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
{% if unique_key -%}
delete from {{ target }}
{%- if unique_key is string %}
where ({{ unique_key }}) in (select ({{ unique_key }}) from {{ source }})
{%- else %} as DBT_INCREMENTAL_TARGET
where exists (
    select 1
    from {{ source }} as DBT_INTERNAL_SOURCE
    where {{ dbt._key_matches(unique_key, 'DBT_INCREMENTAL_TARGET') | join(' and ') }}
)
{%- endif %}
{%- for predicate in dbt._as_list(incremental_predicates) %}
  and ({{ predicate }})
{%- endfor %};
{% endif %}
{{ dbt._insert_rows(target, source, dest_columns) }}
{%- endmacro %}

{% macro duckdb__get_incremental_microbatch_sql(arg_dict) %}
{%- set relation, staged, _, columns, predicates = dbt._merge_arguments(arg_dict) %}
{%- set window = dbt._batch_window("'{}'") | join(' and ') %}
delete from {{ relation }}
where {{ window }}{% for predicate in dbt._as_list(predicates) %} and ({{ predicate }}){% endfor %};

insert into {{ relation }} ({{ dbt._column_list(columns) }})
select {{ dbt._column_list(columns) }}
from {{ staged }}
where {{ window }};
{% endmacro %}

{% macro duckdb__get_incremental_merge_sql(args_dict) %}
  {{ return(duckdb__get_merge_sql(*dbt._merge_arguments(args_dict))) }}
{% endmacro %}

{% macro duckdb__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
{%- set clauses = dbt._merge_clauses() %}
{{ dbt._sql_header() }}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
{{ duckdb__merge_join_clause(unique_key, config.get('merge_on_using_columns'), dbt._as_list(incremental_predicates)) }}
{%- for when, key in [('matched', 'when_matched'), ('not matched', 'when_not_matched')] %}
  {%- for clause in clauses[key] %}
when {{ when }}{{ ' by ' ~ clause.by if clause.by }}
    {%- if clause.condition %} and {{ clause.condition if clause.condition is string else dbt._all_of(clause.condition) }}{% endif %}
then {{ dbt._merge_action(clause, dest_columns) }}
  {%- endfor %}
{%- endfor %}
{%- if config.get('merge_returning_columns') %}
returning {{ config.get('merge_returning_columns') | join(', ') }}
{%- endif %}
{% endmacro %}

{% macro duckdb__merge_join_clause(unique_key, merge_on_using_columns, incremental_predicates) -%}
  {% if merge_on_using_columns and not incremental_predicates -%}
    using ({{ merge_on_using_columns | join(', ') }})
  {%- else -%}
    on {{ dbt._all_of(dbt._key_matches(merge_on_using_columns or unique_key) + incremental_predicates) }}
  {%- endif %}
{%- endmacro %}

{# The merge_clauses config, or the clauses that the simpler configs stand for. #}
{% macro _merge_clauses() %}
  {% set simple = {} %}
  {% for name in ['update_condition', 'insert_condition', 'update_columns', 'exclude_columns', 'update_set_expressions']
     if config.get('merge_' ~ name) %}
    {% do simple.update({name: config.get('merge_' ~ name)}) %}
  {% endfor %}
  {% set configured = config.get('merge_clauses') or {} %}
  {% if configured and simple %}
    {% do exceptions.raise_compiler_error('merge_clauses cannot be used with merge_' ~ simple | join(', merge_')) %}
  {% endif %}
  {% set update = {'include': simple.get('update_columns'), 'exclude': simple.get('exclude_columns'), 'set_expressions': simple.get('update_set_expressions')} %}
  {{ return({
    'when_matched': configured.get('when_matched') or [{
      'action': 'update',
      'mode': 'explicit' if update.values() | select | list else 'by_name',
      'condition': simple.get('update_condition'),
      'update': update,
    }],
    'when_not_matched': configured.get('when_not_matched') or [{
      'action': 'insert',
      'mode': 'by_name',
      'condition': simple.get('insert_condition'),
    }],
  }) }}
{% endmacro %}

{% macro _merge_action(clause, dest_columns) -%}
  {% set action, mode = clause.get('action'), clause.get('mode') -%}
  {% if action in ['delete', 'do_nothing'] -%}
    {{ action | replace('_', ' ') }}
  {%- elif action == 'error' -%}
    error{{ " '" ~ clause.error_message ~ "'" if clause.error_message }}
  {%- elif action in ['update', 'insert'] and mode in ['by_name', 'by_position'] -%}
    {{ action }} {{ mode | replace('_', ' ') }}
  {%- elif action in ['update', 'insert'] and mode == 'star' -%}
    {{ 'update set' if action == 'update' else action }} *
  {%- elif action == 'insert' and mode == 'explicit' -%}
    {%- set insert = clause.get('insert', {}) -%}
    insert ({{ insert.get('columns', []) | join(', ') }}) values ({{ insert.get('values', []) | join(', ') }})
  {%- elif action == 'update' and clause.get('set_expressions') -%}
    {{ dbt._update_set(clause.set_expressions, []) }}
  {%- elif action == 'update' and mode == 'explicit' -%}
    {%- set update = clause.get('update', {}) -%}
    {{ dbt._update_set(update.get('set_expressions') or {}, get_merge_update_columns(update.get('include'), update.get('exclude'), dest_columns)) }}
  {%- else -%}
    {%- do exceptions.raise_compiler_error('This entry of merge_clauses needs a known action and mode: ' ~ clause) -%}
  {%- endif %}
{%- endmacro %}

{# The given expressions, then a copy of each other column. #}
{% macro _update_set(expressions, columns) %}
  {% set assignments = [] %}
  {% for column, expression in expressions.items() %}
    {% do assignments.append(column ~ ' = ' ~ expression) %}
  {% endfor %}
  {% for column in columns if column.strip('"') not in expressions %}
    {% do assignments.extend(dbt._assignments([column])) %}
  {% endfor %}
  {{ return('update set\n    ' ~ assignments | join(',\n    ')) }}
{% endmacro %}
