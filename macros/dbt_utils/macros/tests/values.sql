{# Tests that judge each row by its own values. #}

{% test accepted_range(model, column_name, min_value=none, max_value=none, inclusive=true) %}
  {% do return(adapter.dispatch('test_accepted_range', 'dbt_utils')(model, column_name, min_value, max_value, inclusive)) %}
{% endtest %}

{% macro default__test_accepted_range(model, column_name, min_value=none, max_value=none, inclusive=true) %}
with meet_condition as (
  select * from {{ model }}
),
validation_errors as (
  select *
  from meet_condition
  where 1 = 2
  {%- for side, bound in [('>', min_value), ('<', max_value)] if bound is not none %}
    or not {{ column_name }} {{ side }}{{ '=' if inclusive }} {{ bound }}
  {%- endfor %}
)
select * from validation_errors
{% endmacro %}


{% test not_accepted_values(model, column_name, values, quote=True) %}
  {% do return(adapter.dispatch('test_not_accepted_values', 'dbt_utils')(model, column_name, values, quote)) %}
{% endtest %}

{% macro default__test_not_accepted_values(model, column_name, values, quote=True) %}
with all_values as (
  select distinct {{ column_name }} as value_field from {{ model }}
),
validation_errors as (
  select value_field
  from all_values
  where value_field in (
    {%- for value in values %}{{ "'" ~ value ~ "'" if quote else value }}{{ ', ' if not loop.last }}{% endfor -%}
  )
)
select * from validation_errors
{% endmacro %}


{% test not_empty_string(model, column_name, trim_whitespace=true) %}
  {% do return(adapter.dispatch('test_not_empty_string', 'dbt_utils')(model, column_name, trim_whitespace)) %}
{% endtest %}

{% macro default__test_not_empty_string(model, column_name, trim_whitespace=true) %}
with all_values as (
  select {% if trim_whitespace == true %}trim({{ column_name }}) as {% endif %}{{ column_name }}
  from {{ model }}
),
errors as (
  select * from all_values where {{ column_name }} = ''
)
select * from errors
{% endmacro %}


{% test expression_is_true(model, expression, column_name=None) %}
  {% do return(adapter.dispatch('test_expression_is_true', 'dbt_utils')(model, expression, column_name)) %}
{% endtest %}

{% macro default__test_expression_is_true(model, expression, column_name) %}
select {{ '*' if should_store_failures() else 1 }}
from {{ model }}
where not({{ column_name ~ ' ' if column_name is not none }}{{ expression }})
{% endmacro %}
