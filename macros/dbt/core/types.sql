{# Type names and casts. #}

{% macro type_string() %}
  {{ return(adapter.dispatch('type_string', 'dbt')()) }}
{% endmacro %}

{% macro default__type_string() -%}
  {{ api.Column.translate_type('string') }}
{%- endmacro %}

{% macro type_timestamp() %}
  {{ return(adapter.dispatch('type_timestamp', 'dbt')()) }}
{% endmacro %}

{% macro default__type_timestamp() -%}
  {{ api.Column.translate_type('timestamp') }}
{%- endmacro %}

{% macro type_float() %}
  {{ return(adapter.dispatch('type_float', 'dbt')()) }}
{% endmacro %}

{% macro default__type_float() -%}
  {{ api.Column.translate_type('float') }}
{%- endmacro %}

{% macro type_numeric() %}
  {{ return(adapter.dispatch('type_numeric', 'dbt')()) }}
{% endmacro %}

{% macro default__type_numeric() -%}
  {{ api.Column.numeric_type('numeric', 28, 6) }}
{%- endmacro %}

{% macro type_bigint() %}
  {{ return(adapter.dispatch('type_bigint', 'dbt')()) }}
{% endmacro %}

{% macro default__type_bigint() -%}
  {{ api.Column.translate_type('bigint') }}
{%- endmacro %}

{% macro type_int() %}
  {{ return(adapter.dispatch('type_int', 'dbt')()) }}
{% endmacro %}

{% macro default__type_int() -%}
  {{ api.Column.translate_type('integer') }}
{%- endmacro %}

{% macro type_boolean() %}
  {{ return(adapter.dispatch('type_boolean', 'dbt')()) }}
{% endmacro %}

{% macro default__type_boolean() -%}
  {{ api.Column.translate_type('boolean') }}
{%- endmacro %}

{% macro cast(field, type) %}
  {{ return(adapter.dispatch('cast', 'dbt')(field, type)) }}
{% endmacro %}

{% macro default__cast(field, type) %}
  cast({{ field }} as {{ type }})
{% endmacro %}

{% macro safe_cast(field, type) %}
  {{ return(adapter.dispatch('safe_cast', 'dbt')(field, type)) }}
{% endmacro %}

{% macro default__safe_cast(field, type) %}
  {{- dbt.default__cast(field, type) -}}
{% endmacro %}

{% macro cast_bool_to_text(field) %}
  {{ return(adapter.dispatch('cast_bool_to_text', 'dbt')(field)) }}
{% endmacro %}

{% macro default__cast_bool_to_text(field) %}
  {{- dbt.default__cast(field, api.Column.translate_type('string')) -}}
{% endmacro %}

{# A value written as a string literal, for types that a string cannot be cast to. #}
{% macro _unquoted(value) -%}
  {{ value.strip('"').strip("'") if value is string else value }}
{%- endmacro %}
