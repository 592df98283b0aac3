{# Tests that compare the contents of two relations. #}

{% test equality(model, compare_model, compare_columns=None, exclude_columns=None, precision=None) %}
  {% do return(adapter.dispatch('test_equality', 'dbt_utils')(model, compare_model, compare_columns, exclude_columns, precision)) %}
{% endtest %}

{% macro default__test_equality(model, compare_model, compare_columns=None, exclude_columns=None, precision=None) %}
  {%- if compare_columns and exclude_columns %}
    {%- do exceptions.raise_compiler_error('equality takes `compare_columns` or `exclude_columns`, not both') %}
  {%- endif %}
  {%- set failures -%}
    count(*) + coalesce(abs(
      sum(case when which_diff = 'a_minus_b' then 1 else 0 end) - sum(case when which_diff = 'b_minus_a' then 1 else 0 end)
    ), 0)
  {%- endset %}
  {%- do config(fail_calc=failures) %}
  {%- if not execute %}
    {%- do return('') %}
  {%- endif %}
  {%- set columns = dbt_utils._compared_columns(model, compare_model, compare_columns, exclude_columns, precision) | join(', ') %}
with a as (
  select * from {{ model }}
),
b as (
  select * from {{ compare_model }}
),
{{ dbt_utils._difference('a_minus_b', columns, 'a', 'b') }},
{{ dbt_utils._difference('b_minus_a', columns, 'b', 'a') }},
unioned as (
  select 'a_minus_b' as which_diff, a_minus_b.* from a_minus_b
  union all
  select 'b_minus_a' as which_diff, b_minus_a.* from b_minus_a
)
select * from unioned
{% endmacro %}

{# The select items that `equality` compares. The warehouse is asked only when names or types are needed. #}
{% macro _compared_columns(model, compare_model, keep, drop, precision) %}
  {% do dbt_utils._is_relation(model, 'equality') %}
  {% if keep and not precision %}
    {% do return(keep) %}
  {% endif %}

  {% do dbt_utils._is_ephemeral(model, 'equality') %}
  {% set columns = dbt_utils._pick_columns(adapter.get_columns_in_relation(model), keep, drop) %}
  {% if not keep %}
    {% do dbt_utils._is_ephemeral(compare_model, 'equality') %}
    {% set others = dbt_utils._pick_columns(adapter.get_columns_in_relation(compare_model), drop=drop) %}
    {% set names = columns | map(attribute='name') | map('lower') | sort %}
    {% set other_names = others | map(attribute='name') | map('lower') | sort %}
    {% if names != other_names %}
      {% do exceptions.raise_compiler_error(
        'equality: ' ~ model ~ ' has the columns ' ~ names ~ ', but ' ~ compare_model ~ ' has ' ~ other_names
        ~ '. Narrow the test with `compare_columns` or `exclude_columns`.') %}
    {% endif %}
  {% endif %}

  {% set items = [] %}
  {% for column in columns %}
    {% if precision and (column.is_float() or column.is_numeric()) %}
      {% do items.append('round(cast({0} as {1}), {2}) as {0}'.format(column.quoted, dbt.type_numeric(), precision)) %}
    {% else %}
      {% do items.append(column.quoted) %}
    {% endif %}
  {% endfor %}
  {% do return(items) %}
{% endmacro %}


{% test cardinality_equality(model, column_name, to, field) %}
  {% do return(adapter.dispatch('test_cardinality_equality', 'dbt_utils')(model, column_name, to, field)) %}
{% endtest %}

{% macro default__test_cardinality_equality(model, column_name, to, field) %}
with
{%- for name, relation, column in [('table_a', model, column_name), ('table_b', to, field)] %}
{{ name }} as (
  select {{ column }}, count(*) as num_rows from {{ relation }} group by {{ column }}
),
{%- endfor %}
{{ dbt_utils._difference('except_a', '*', 'table_a', 'table_b') }},
{{ dbt_utils._difference('except_b', '*', 'table_b', 'table_a') }},
unioned as (
  select * from except_a
  union all
  select * from except_b
)
select * from unioned
{% endmacro %}

{% macro _difference(name, columns, left, right) -%}
{{ name }} as (
  select {{ columns }} from {{ left }}
  {{ dbt.except() | trim }}
  select {{ columns }} from {{ right }}
)
{%- endmacro %}


{% test relationships_where(model, column_name, to, field, from_condition="1=1", to_condition="1=1") %}
  {% do return(adapter.dispatch('test_relationships_where', 'dbt_utils')(model, column_name, to, field, from_condition, to_condition)) %}
{% endtest %}

{% macro default__test_relationships_where(model, column_name, to, field, from_condition="1=1", to_condition="1=1") %}
with
{%- for name, relation, column, condition in [('left_table', model, column_name, from_condition), ('right_table', to, field, to_condition)] %}
{{ name }} as (
  select {{ column }} as id
  from {{ relation }}
  where {{ column }} is not null and {{ condition }}
),
{%- endfor %}
exceptions as (
  select left_table.id, right_table.id as right_id
  from left_table
  left join right_table on left_table.id = right_table.id
  where right_table.id is null
)
select * from exceptions
{% endmacro %}
