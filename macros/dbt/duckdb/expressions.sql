{% macro duckdb__any_value(expression) -%}
  arbitrary({{ expression }})
{%- endmacro %}

{% macro duckdb__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {% if limit_num -%}
    list_aggr((array_agg({{ measure }} {{ order_by_clause or '' }}))[1:{{ limit_num }}], 'string_agg', {{ delimiter_text }})
  {%- else -%}
    string_agg({{ measure }}, {{ delimiter_text }} {{ order_by_clause or '' }})
  {%- endif %}
{%- endmacro %}

{% macro duckdb__safe_cast(field, type) -%}
  try_cast({{ field }} as {{ type }})
{%- endmacro %}

{% macro duckdb__split_part(string_text, delimiter_text, part_number) %}
  string_split({{ string_text }}, {{ delimiter_text }})[{{ part_number }}]
{% endmacro %}

{% macro duckdb__generate_series(upper_bound) %}
  select generate_series as generated_number
  from generate_series(1, {{ upper_bound }})
{% endmacro %}

{% macro duckdb__current_timestamp() -%}
  now()
{%- endmacro %}

{% macro duckdb__current_timestamp_in_utc_backcompat() -%}
  (now() at time zone 'utc')::{{ type_timestamp() }}
{%- endmacro %}

{% macro duckdb__date(year, month, day) -%}
  make_date({{ year }}, {{ month }}, {{ day }})
{%- endmacro %}

{% macro duckdb__dateadd(datepart, interval, from_date_or_timestamp) %}
  {%- set unit, multiple = {'quarter': ['month', 3], 'week': ['day', 7]}.get(datepart | lower, [datepart | lower, 1]) %}
  {%- set count = 'cast(' ~ interval ~ ' as bigint)' %}
  ({{ from_date_or_timestamp }} + {{ count if multiple == 1 else '(' ~ count ~ ' * ' ~ multiple ~ ')' }} * interval 1 {{ unit }})
{%- endmacro %}

{% macro duckdb__datediff(first_date, second_date, datepart) %}
  {% if datepart == 'week' -%}
    ({{ datediff(first_date, second_date, 'day') }} // 7 + {{ dbt._week_boundary(first_date, second_date) }})
  {%- else -%}
    (date_diff('{{ datepart }}', {{ first_date }}::timestamp, {{ second_date }}::timestamp))
  {%- endif %}
{% endmacro %}

{% macro duckdb__last_day(date, datepart) -%}
  {{ dbt._last_day_by_months(date, datepart) }}
{%- endmacro %}

{% macro duckdb__type_float() -%}
  {{ 'DOUBLE' if adapter.behavior.duckdb_float_as_double.no_warn else dbt.default__type_float() }}
{%- endmacro %}
