{# Tests that judge a table, or each group of its rows, as a whole. #}

{% test at_least_one(model, column_name, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_at_least_one', 'dbt_utils')(model, column_name, group_by_columns)) %}
{% endtest %}

{% macro default__test_at_least_one(model, column_name, group_by_columns) %}
select *
from (
  with pruned_rows as (
    select {{ (group_by_columns + ([] if column_name in group_by_columns else [column_name])) | join(', ') }}
    from {{ model }}
    {%- if not group_by_columns %}
    where {{ column_name }} is not null
    limit 1
    {%- endif %}
  )
  {{ dbt_utils._groups_counting(0, column_name, 'pruned_rows', group_by_columns) }}
) validation_errors
{% endmacro %}


{% test not_constant(model, column_name, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_not_constant', 'dbt_utils')(model, column_name, group_by_columns)) %}
{% endtest %}

{% macro default__test_not_constant(model, column_name, group_by_columns) %}
  {{ dbt_utils._groups_counting(1, 'distinct ' ~ column_name, model, group_by_columns) }}
{% endmacro %}

{% macro _groups_counting(count, counted, relation, groups) -%}
  select {{ dbt_utils._leading(groups) }}count({{ counted }}) as filler_column
  from {{ relation }}
  {{ dbt_utils._clause('group by', groups) }}
  having count({{ counted }}) = {{ count }}
{%- endmacro %}


{# Takes column_name, at_least and at_most as keywords. `arg` is dbt's old name for a test's only argument. #}
{% macro test_not_null_proportion(model, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_not_null_proportion', 'dbt_utils')(model, group_by_columns, **kwargs)) %}
{% endmacro %}

{% macro default__test_not_null_proportion(model, group_by_columns) %}
with validation as (
  select
    {{ dbt_utils._leading(group_by_columns) -}}
    sum(case when {{ kwargs.get('column_name', kwargs.get('arg')) }} is null then 0 else 1 end)
      / cast(count(*) as {{ dbt.type_numeric() }}) as not_null_proportion
  from {{ model }}
  {{ dbt_utils._clause('group by', group_by_columns) }}
),
validation_errors as (
  select {{ dbt_utils._leading(group_by_columns) }}not_null_proportion
  from validation
  where not_null_proportion < {{ kwargs.get('at_least', kwargs.get('arg')) }}
    or not_null_proportion > {{ kwargs.get('at_most', kwargs.get('arg', 1)) }}
)
select * from validation_errors
{% endmacro %}


{% test recency(model, field, datepart, interval, ignore_time_component=False, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_recency', 'dbt_utils')(
    model, field, datepart, interval, ignore_time_component, group_by_columns)) %}
{% endtest %}

{% macro default__test_recency(model, field, datepart, interval, ignore_time_component, group_by_columns) %}
  {%- set newest = 'max(' ~ field ~ ')' %}
  {%- set threshold -%}
    cast({{ dbt.dateadd(datepart, interval * -1, dbt.current_timestamp()) }} as {{ 'date' if ignore_time_component else dbt.type_timestamp() }})
  {%- endset %}
with recency as (
  select {{ dbt_utils._leading(group_by_columns) }}{{ 'cast(' ~ newest ~ ' as date)' if ignore_time_component else newest }} as most_recent
  from {{ model }}
  {{ dbt_utils._clause('group by', group_by_columns) }}
)
select {{ dbt_utils._leading(group_by_columns) }}most_recent, {{ threshold }} as threshold
from recency
where most_recent < {{ threshold }} or most_recent is null
{% endmacro %}


{% test unique_combination_of_columns(model, combination_of_columns, quote_columns=false) %}
  {% do return(adapter.dispatch('test_unique_combination_of_columns', 'dbt_utils')(model, combination_of_columns, quote_columns)) %}
{% endtest %}

{% macro default__test_unique_combination_of_columns(model, combination_of_columns, quote_columns=false) %}
  {%- set columns %}
    {%- for name in combination_of_columns %}{{ dbt_utils._quoted_if(quote_columns, name) }}{{ ', ' if not loop.last }}{% endfor %}
  {%- endset %}
with validation_errors as (
  select {{ columns }}
  from {{ model }}
  group by {{ columns }}
  having count(*) > 1
)
select * from validation_errors
{% endmacro %}
