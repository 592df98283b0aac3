{% macro redshift__length(expression) %}
  len({{ expression }})
{%- endmacro %}

{% macro redshift__cast_bool_to_text(field) %}
  case when {{ field }} is true then 'true' when {{ field }} is false then 'false' end::text
{% endmacro %}

{# Redshift cannot slice an aggregate, so a pattern keeps the first `limit_num` values. #}
{% macro redshift__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- set joined = dbt.default__listagg(measure, delimiter_text, order_by_clause) | trim %}
  {% if limit_num -%}
    {%- set delimiter = modules.re.sub('([\\\\^$.|?*+()\\[\\]{}])', '\\\\\\\\\\1', delimiter_text.strip("'")) -%}
    regexp_substr({{ joined }}, '([^{{ delimiter }}]+{{ delimiter }}){1,{{ limit_num - 1 }}}[^{{ delimiter }}]+')
  {%- else -%}
    {{ joined }}
  {%- endif %}
{% endmacro %}

{% macro redshift__array_construct(inputs, data_type) -%}
  array({{ inputs | join(', ') }})
{%- endmacro %}

{% macro redshift__array_append(array, new_element) -%}
  {{ dbt._append_by_concat(array, new_element) }}
{%- endmacro %}

{% macro redshift__array_concat(array_1, array_2) -%}
  array_concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}

{% macro redshift__current_timestamp() -%}
  getdate()
{%- endmacro %}

{% macro redshift__current_timestamp_backcompat() -%}
  getdate()
{%- endmacro %}

{% macro redshift__current_timestamp_in_utc_backcompat() -%}
  getdate()
{%- endmacro %}

{# Redshift has these built in, and does without the Postgres workarounds. #}

{% macro redshift__dateadd(datepart, interval, from_date_or_timestamp) -%}
  {{ dbt.default__dateadd(datepart, interval, from_date_or_timestamp) }}
{%- endmacro %}

{% macro redshift__datediff(first_date, second_date, datepart) -%}
  {{ dbt.default__datediff(first_date, second_date, datepart) }}
{%- endmacro %}

{% macro redshift__last_day(date, datepart) %}
  {{ dbt.default_last_day(date, datepart) }}
{%- endmacro %}
