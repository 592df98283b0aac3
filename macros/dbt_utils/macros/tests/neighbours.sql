{# Tests that compare each row with the next in order. #}

{% test sequential_values(model, column_name, interval=1, datepart=None, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_sequential_values', 'dbt_utils')(model, column_name, interval, datepart, group_by_columns)) %}
{% endtest %}

{% macro default__test_sequential_values(model, column_name, interval=1, datepart=None, group_by_columns=[]) %}
  {%- set previous = 'previous_' ~ dbt_utils.slugify(column_name) %}
with windowed as (
  select
    {{ dbt_utils._leading(group_by_columns) }}{{ column_name }},
    lag({{ column_name }}) over ({{ dbt_utils._clause('partition by', group_by_columns) }} order by {{ column_name }}) as {{ previous }}
  from {{ model }}
),
validation_errors as (
  select *
  from windowed
  {%- if datepart %}
  where not(cast({{ column_name }} as {{ dbt.type_timestamp() }})
    = cast({{ dbt.dateadd(datepart, interval, previous) }} as {{ dbt.type_timestamp() }}))
  {%- else %}
  where not({{ column_name }} = {{ previous }} + {{ interval }})
  {%- endif %}
)
select * from validation_errors
{% endmacro %}


{% test mutually_exclusive_ranges(model, lower_bound_column, upper_bound_column, partition_by=None,
                                  gaps='allowed', zero_length_range_allowed=False) %}
  {% do return(adapter.dispatch('test_mutually_exclusive_ranges', 'dbt_utils')(
    model, lower_bound_column, upper_bound_column, partition_by, gaps, zero_length_range_allowed)) %}
{% endtest %}

{% macro default__test_mutually_exclusive_ranges(model, lower_bound_column, upper_bound_column, partition_by=None,
                                                 gaps='allowed', zero_length_range_allowed=False) %}
  {%- set in_words = {'<': 'less_than', '<=': 'less_than_or_equal_to', '=': 'equal_to'} %}
  {%- set within = '<=' if zero_length_range_allowed else '<' %}
  {%- set between = dbt_utils._choose('gaps', gaps, {'not_allowed': '=', 'allowed': '<=', 'required': '<'}) %}
  {%- set is_ordered = 'lower_bound_' ~ in_words[within] ~ '_upper_bound' %}
  {%- set is_apart = 'upper_bound_' ~ in_words[between] ~ '_next_lower_bound' %}
  {%- set partition = 'partition by ' ~ partition_by ~ ' ' if partition_by else '' %}
with window_functions as (
  select
    {%- if partition_by %}
    {{ partition_by }} as partition_by_col,
    {%- endif %}
    {{ lower_bound_column }} as lower_bound,
    {{ upper_bound_column }} as upper_bound,
    lead({{ lower_bound_column }}) over ({{ partition }}order by {{ lower_bound_column }}, {{ upper_bound_column }})
      as next_lower_bound,
    row_number() over ({{ partition }}order by {{ lower_bound_column }} desc, {{ upper_bound_column }} desc) = 1
      as is_last_record
  from {{ model }}
),
calc as (
  select
    *,
    coalesce(lower_bound {{ within }} upper_bound, false) as {{ is_ordered }},
    coalesce(upper_bound {{ between }} next_lower_bound, is_last_record, false) as {{ is_apart }}
  from window_functions
),
validation_errors as (
  select * from calc where not({{ is_ordered }} and {{ is_apart }})
)
select * from validation_errors
{% endmacro %}
