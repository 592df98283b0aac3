{% macro safe_add(field_list) %}
  {% do return(adapter.dispatch('safe_add', 'dbt_utils')(field_list)) %}
{% endmacro %}

{% macro default__safe_add(field_list) %}
  {% if not dbt_utils._is_list(field_list) %}
    {% do exceptions.warn('safe_add takes one list of columns, but got: ' ~ field_list) %}
  {% endif %}
  {% do return(dbt_utils._nulls_as_zero(field_list, '+')) %}
{% endmacro %}


{% macro safe_subtract(field_list) %}
  {% do return(adapter.dispatch('safe_subtract', 'dbt_utils')(field_list)) %}
{% endmacro %}

{% macro default__safe_subtract(field_list) %}
  {% if not dbt_utils._is_list(field_list) %}
    {% do exceptions.raise_compiler_error('safe_subtract takes one list of columns, but got: ' ~ field_list) %}
  {% endif %}
  {% do return(dbt_utils._nulls_as_zero(field_list, '-')) %}
{% endmacro %}


{% macro safe_divide(numerator, denominator) %}
  {% do return(adapter.dispatch('safe_divide', 'dbt_utils')(numerator, denominator)) %}
{% endmacro %}

{% macro default__safe_divide(numerator, denominator) %}
  ({{ numerator }}) / nullif(({{ denominator }}), 0)
{% endmacro %}


{% macro _nulls_as_zero(fields, operator) -%}
  {% for field in fields -%}
    coalesce({{ field }}, 0){{ ' ' ~ operator ~ ' ' if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{% macro _is_list(value) %}
  {% do return(value is iterable and value is not string and value is not mapping) %}
{% endmacro %}
