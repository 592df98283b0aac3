{% macro snowflake__cast(field, type) %}
  {% if type | lower in ['geography', 'geometry'] -%}
    to_{{ type | lower }}({{ field }})
  {%- else -%}
    cast({{ field }} as {{ type }})
  {%- endif %}
{% endmacro %}

{% macro snowflake__safe_cast(field, type) %}
  {% if type | lower in ['geography', 'geometry'] -%}
    try_to_{{ type | lower }}({{ field }})
  {%- elif type | lower == 'variant' -%}
    cast({{ field }} as {{ type }})
  {%- else -%}
    {#- try_cast reads only text. -#}
    try_cast({{ dbt.string_literal(field) if field is number else field }} as {{ type }})
  {%- endif %}
{% endmacro %}

{% macro snowflake__right(string_text, length_expression) %}
  case when {{ length_expression }} = 0 then '' else right({{ string_text }}, {{ length_expression }}) end
{%- endmacro %}

{% macro snowflake__escape_single_quotes(expression) -%}
  {{ dbt._backslash_quotes(expression) }}
{%- endmacro %}

{% macro snowflake__equals(expr1, expr2) -%}
  {{ dbt._equals_or_not_distinct(expr1, expr2) }}
{%- endmacro %}

{% macro snowflake__bool_or(expression) -%}
  boolor_agg({{ expression }})
{%- endmacro %}

{% macro snowflake__array_construct(inputs, data_type) -%}
  array_construct({{ inputs | join(', ') }})
{%- endmacro %}

{% macro snowflake__current_timestamp() -%}
  convert_timezone('UTC', current_timestamp())
{%- endmacro %}

{% macro snowflake__current_timestamp_backcompat() %}
  current_timestamp::{{ type_timestamp() }}
{% endmacro %}

{% macro snowflake__current_timestamp_in_utc_backcompat() %}
  convert_timezone('UTC', {{ snowflake__current_timestamp_backcompat() | trim }})::{{ type_timestamp() }}
{% endmacro %}
