{% macro postgres__any_value(expression) -%}
  min({{ expression }})
{%- endmacro %}

{% macro postgres__equals(expr1, expr2) -%}
  {{ dbt._equals_or_not_distinct(expr1, expr2) }}
{%- endmacro %}

{% macro postgres__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {% if limit_num -%}
    array_to_string((array_agg({{ measure }} {{ order_by_clause or '' }}))[1:{{ limit_num }}], {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif %}
{%- endmacro %}

{% macro postgres__split_part(string_text, delimiter_text, part_number) %}
  {% set split = dbt.default__split_part if part_number >= 0 else dbt._split_part_negative %}
  {{ return(split(string_text, delimiter_text, part_number)) }}
{% endmacro %}

{% macro postgres__current_timestamp() -%}
  now()
{%- endmacro %}

{% macro postgres__current_timestamp_backcompat() %}
  current_timestamp::{{ type_timestamp() }}
{% endmacro %}

{% macro postgres__current_timestamp_in_utc_backcompat() %}
  (current_timestamp at time zone 'utc')::{{ type_timestamp() }}
{% endmacro %}

{% macro postgres__dateadd(datepart, interval, from_date_or_timestamp) %}
  {{ from_date_or_timestamp }} + ((interval '1 {{ datepart }}') * ({{ interval }}))
{% endmacro %}

{% macro postgres__datediff(first_date, second_date, datepart) %}
  {#- Each of these is counted from a coarser part: its name, its size, and the type that is read. #}
  {%- set coarser = {
    'quarter': ['year', 4, 'date'],
    'month': ['year', 12, 'date'],
    'hour': ['day', 24, 'timestamp'],
    'minute': ['hour', 60, 'timestamp'],
    'second': ['minute', 60, 'timestamp'],
    'millisecond': ['minute', 60000, 'timestamp'],
    'microsecond': ['minute', 60000000, 'timestamp'],
  } %}
  {% if datepart == 'day' -%}
    (({{ second_date }})::date - ({{ first_date }})::date)
  {%- elif datepart == 'week' -%}
    ({{ datediff(first_date, second_date, 'day') }} / 7 + {{ dbt._week_boundary(first_date, second_date) }})
  {%- elif datepart == 'year' -%}
    ({{ dbt._date_part(datepart, second_date, 'date') }} - {{ dbt._date_part(datepart, first_date, 'date') }})
  {%- elif datepart in coarser -%}
    {%- set whole, size, type = coarser[datepart] -%}
    ({{ datediff(first_date, second_date, whole) }} * {{ size }}
      + {{ dbt._date_part(datepart, second_date, type) }} - {{ dbt._date_part(datepart, first_date, type) }})
  {%- else -%}
    {%- do exceptions.raise_compiler_error("datediff on postgres has no datepart '" ~ datepart ~ "'") -%}
  {%- endif %}
{% endmacro %}

{% macro _date_part(datepart, moment, type) -%}
  {% set part = "date_part('" ~ datepart ~ "', (" ~ moment ~ ')::' ~ type ~ ')' -%}
  {{ 'floor(' ~ part ~ ')' if datepart.endswith('second') else part }}
{%- endmacro %}

{% macro postgres__last_day(date, datepart) -%}
  {{ dbt._last_day_by_months(date, datepart) }}
{%- endmacro %}
