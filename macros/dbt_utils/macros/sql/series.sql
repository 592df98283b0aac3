{# How many binary digits it takes to count to `upper_bound`. #}
{% macro get_powers_of_two(upper_bound) %}
  {% do return(adapter.dispatch('get_powers_of_two', 'dbt_utils')(upper_bound)) %}
{% endmacro %}

{% macro default__get_powers_of_two(upper_bound) %}
  {% if upper_bound <= 0 %}
    {% do exceptions.raise_compiler_error('A series needs a positive upper bound, but got ' ~ upper_bound) %}
  {% endif %}
  {% for digits in range(1, 100) %}
    {% if 2 ** digits >= upper_bound %}
      {% do return(digits) %}
    {% endif %}
  {% endfor %}
{% endmacro %}


{% macro generate_series(upper_bound) %}
  {% do return(adapter.dispatch('generate_series', 'dbt_utils')(upper_bound)) %}
{% endmacro %}

{# Counts in binary: each copy of `p` is one digit. #}
{% macro default__generate_series(upper_bound) %}
  {%- set digits = range(dbt_utils.get_powers_of_two(upper_bound)) %}
  with p as (
    select 0 as generated_number union all select 1
  ),
  unioned as (
    select
      {%- for digit in digits %}
      p{{ digit }}.generated_number * power(2, {{ digit }}) +
      {%- endfor %}
      1 as generated_number
    {%- for digit in digits %}
    {{ 'from' if loop.first else 'cross join' }} p as p{{ digit }}
    {%- endfor %}
  )
  select *
  from unioned
  where generated_number <= {{ upper_bound }}
  order by generated_number
{% endmacro %}


{% macro get_intervals_between(start_date, end_date, datepart) %}
  {% do return(adapter.dispatch('get_intervals_between', 'dbt_utils')(start_date, end_date, datepart)) %}
{% endmacro %}

{% macro default__get_intervals_between(start_date, end_date, datepart) %}
  {% set counts = execute and dbt_utils._first_column(
    'get_intervals_between', 'select ' ~ dbt.datediff(start_date, end_date, datepart)) %}
  {% do return(counts[0] if counts else 1) %}
{% endmacro %}


{% macro date_spine(datepart, start_date, end_date) %}
  {% do return(adapter.dispatch('date_spine', 'dbt_utils')(datepart, start_date, end_date)) %}
{% endmacro %}

{% macro default__date_spine(datepart, start_date, end_date) %}
  with rawdata as (
    {{- dbt_utils.generate_series(dbt_utils.get_intervals_between(start_date, end_date, datepart)) -}}
  ),
  all_periods as (
    select ({{ dbt.dateadd(datepart, 'row_number() over (order by generated_number) - 1', start_date) }}) as date_{{ datepart }}
    from rawdata
  ),
  filtered as (
    select *
    from all_periods
    where date_{{ datepart }} <= {{ end_date }}
  )
  select * from filtered
{% endmacro %}
