{% macro spark__current_timestamp() -%}
  current_timestamp()
{%- endmacro %}

{% macro spark__date(year, month, day) -%}
  to_date('{{ modules.datetime.date(year, month, day).isoformat() }}', 'yyyy-MM-dd')
{%- endmacro %}

{# Spark turns a value that it cannot read into null. This makes that an error. #}
{% macro assert_not_null(function, arg) %}
  {{ return(adapter.dispatch('assert_not_null', 'dbt')(function, arg)) }}
{% endmacro %}

{% macro spark__assert_not_null(function, arg) %}
  {%- set value = function ~ '(' ~ arg ~ ')' %}
  coalesce({{ value }}, nvl2({{ value }}, assert_true({{ value }} is not null), null))
{% endmacro %}

{% macro spark__dateadd(datepart, interval, from_date_or_timestamp) %}
  {%- set calendar_steps = {
    'day': ['date_add', 1],
    'week': ['date_add', 7],
    'month': ['add_months', 1],
    'quarter': ['add_months', 3],
    'year': ['add_months', 12],
  } -%}
  {#- dbt gives a millisecond the length of a microsecond. -#}
  {%- set seconds = {'hour': 3600, 'minute': 60, 'second': 1, 'millisecond': '(1/1000000)', 'microsecond': '(1/1000000)'} -%}
  {%- if datepart in calendar_steps -%}
    {%- set add, size = calendar_steps[datepart] -%}
    {%- set day = assert_not_null('date', from_date_or_timestamp) -%}
    to_timestamp(
      to_unix_timestamp({{ add }}({{ day }}, cast({{ interval }} * {{ size }} as int)))
      + to_unix_timestamp({{ assert_not_null('to_timestamp', from_date_or_timestamp) }})
      - to_unix_timestamp({{ day }})
    )
  {%- elif datepart in seconds -%}
    to_timestamp(
      {{ assert_not_null('to_unix_timestamp', from_date_or_timestamp) }}
      + cast({{ interval }} * {{ seconds[datepart] }} as int)
    )
  {%- else -%}
    {%- do exceptions.raise_compiler_error("dateadd on spark has no datepart '" ~ datepart ~ "'") -%}
  {%- endif -%}
{% endmacro %}

{% macro spark__datediff(first_date, second_date, datepart) %}
  {% set seconds = {'hour': 3600, 'minute': 60, 'second': 1, 'millisecond': '(1/1000)', 'microsecond': '(1/1000000)'} %}
  {% if datepart in seconds %}
    {{ return(dbt._clock_difference(first_date, second_date, datepart, seconds[datepart])) }}
  {% elif datepart in ['day', 'week', 'month', 'quarter', 'year'] %}
    {{ return(dbt._calendar_difference(assert_not_null('date', first_date), assert_not_null('date', second_date), datepart)) }}
  {% endif %}
  {% do exceptions.raise_compiler_error("datediff on spark has no datepart '" ~ datepart ~ "'") %}
{% endmacro %}

{% macro _calendar_difference(start, end, datepart) %}
  {% set days = 'datediff(' ~ end ~ ', ' ~ start ~ ')' -%}
  {% if datepart == 'day' -%}
    {{ days }}
  {%- elif datepart == 'year' -%}
    year({{ end }}) - year({{ start }})
  {%- else -%}
    {%- set months = 'months_between(date(' ~ end ~ '), date(' ~ start ~ '))' -%}
    {#- The periods elapsed, and how far into its period a date lies. -#}
    {%- set elapsed, progress = {
      'week': [days ~ '/7', 'dayofweek({0})'],
      'month': [months, 'dayofmonth({0})'],
      'quarter': [months ~ '/3', '(dayofyear({0}) - (quarter({0}) * 365/4))'],
    }[datepart] -%}
    {%- set opening, closing = ('(', ')') if datepart == 'quarter' else ('', '') -%}
    case when {{ start }} < {{ end }} then floor({{ elapsed }}) else ceil({{ elapsed }}) end
    + case
      {%- for order, correction in [('<', 1), ('>', -1)] %}
      when {{ start }} {{ order }} {{ end }}
        and {{ opening }}{{ progress.format(end) }} {{ order }} {{ progress.format(start) }}{{ closing }} then {{ correction }}
      {%- endfor %}
      else 0
    end
  {%- endif %}
{%- endmacro %}

{% macro _clock_difference(start, end, datepart, seconds) -%}
  {% set elapsed -%}
    ({{ assert_not_null('to_unix_timestamp', assert_not_null('to_timestamp', end)) }}
      - {{ assert_not_null('to_unix_timestamp', assert_not_null('to_timestamp', start)) }}) / {{ seconds }}
  {%- endset -%}
  case when {{ start }} < {{ end }} then ceil({{ elapsed }}) else floor({{ elapsed }}) end
  {% for sign, moment in [('+', end), ('-', start)] -%}
    {% if datepart == 'millisecond' %}
      {{ sign }} cast(date_format({{ moment }}, 'SSS') as int)
    {%- elif datepart == 'microsecond' %}
      {{ sign }} cast(regexp_extract({{ moment }}, '[0-9]{4}-[0-9]{2}-[0-9]{2}.[0-9]{2}:[0-9]{2}:[0-9]{2}.([0-9]{6})', 1) as int)
    {%- endif %}
  {%- endfor %}
{% endmacro %}
