{# Enforced contracts: the declared columns, their constraints, and the check of the query against them. #}

{% macro _has_contract() %}
  {{ return((config.get('contract') or {}).enforced | default(false)) }}
{% endmacro %}

{% macro _check_contract(sql) %}
  {% if dbt._has_contract() %}
    {% do get_assert_columns_equivalent(sql) %}
  {% endif %}
{% endmacro %}

{% macro _contracted_columns(sql) -%}
  {% do get_assert_columns_equivalent(sql) %}{{ get_table_columns_and_constraints() }}
{%- endmacro %}

{% macro get_table_columns_and_constraints() %}
  {{ return(adapter.dispatch('get_table_columns_and_constraints', 'dbt')()) }}
{% endmacro %}

{% macro default__get_table_columns_and_constraints() %}
  {{ return(table_columns_and_constraints()) }}
{% endmacro %}

{% macro table_columns_and_constraints() -%}
{% set columns = adapter.render_raw_columns_constraints(raw_columns=model['columns']) -%}
{% set constraints = adapter.render_raw_model_constraints(raw_constraints=model['constraints']) -%}
(
    {{ (columns + constraints) | join(',\n    ') }}
)
{%- endmacro %}

{% macro get_assert_columns_equivalent(sql) %}
  {{ return(adapter.dispatch('get_assert_columns_equivalent', 'dbt')(sql)) }}
{% endmacro %}

{% macro default__get_assert_columns_equivalent(sql) %}
  {{ return(assert_columns_equivalent(sql)) }}
{% endmacro %}

{% macro assert_columns_equivalent(sql) %}
  {% if not model['columns'] %}
    {% do exceptions.raise_compiler_error('An enforced contract needs the columns of the model, each with a data_type') %}
  {% endif %}
  {% do adapter.assert_contract_holds(sql, get_empty_schema_sql(model['columns'])) %}
  {{ return('') }}
{% endmacro %}

{% macro get_empty_schema_sql(columns) %}
  {{ return(adapter.dispatch('get_empty_schema_sql', 'dbt')(columns)) }}
{% endmacro %}

{% macro default__get_empty_schema_sql(columns) %}
  {%- set untyped = columns.values() | rejectattr('data_type') | map(attribute='name') | list %}
  {%- if untyped %}
    {%- do exceptions.column_type_missing(column_names=untyped) %}
  {%- endif %}
  select {% for column in columns.values() -%}
    {{ cast('null', column['data_type']) | trim }} as {{ dbt._declared_name(column) }}{{ ', ' if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{% macro format_columns(columns) %}
  {% set formatted = [] %}
  {% for column in columns %}
    {% do formatted.append(adapter.dispatch('format_column', 'dbt')(column)) %}
  {% endfor %}
  {{ return(formatted) }}
{% endmacro %}

{% macro default__format_column(column) %}
  {{ return({'name': column.name, 'data_type': column.dtype, 'formatted': column.column.lower() ~ ' ' ~ column.dtype}) }}
{% endmacro %}

{% macro get_select_subquery(sql) %}
  {{ return(adapter.dispatch('get_select_subquery', 'dbt')(sql)) }}
{% endmacro %}

{% macro default__get_select_subquery(sql) -%}
select {{ adapter.dispatch('get_column_names', 'dbt')() }}
from (
{{ sql }}
) as model_subq
{% endmacro %}

{% macro default__get_column_names() -%}
  {% for column in model['columns'].values() %}{{ dbt._declared_name(column) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro _declared_name(column) -%}
  {{ adapter.quote(column['name']) if column.get('quote') else column['name'] }}
{%- endmacro %}
