{% macro spark__safe_cast(field, type) -%}
  cast({{ dbt._unquoted(field) if cast_from_string_unsupported_for(type) else field }} as {{ type }})
{% endmacro %}

{% macro cast_from_string_unsupported_for(type) %}
  {{ return(type.lower().startswith(('struct', 'array', 'map'))) }}
{% endmacro %}

{% macro spark__concat(fields) -%}
  concat({{ fields | join(', ') }})
{%- endmacro %}

{# Spark splits on a pattern, so the delimiter is escaped. #}
{% macro spark__split_part(string_text, delimiter_text, part_number) %}
  split(
    {{ string_text }},
    case
      when regexp_extract({{ delimiter_text }}, '([^A-Za-z0-9])(.*)', 1) != '_' then concat('\\', {{ delimiter_text }})
      else {{ delimiter_text }}
    end
  )[({{ 0 if part_number == 0 else dbt._part_offset(string_text, delimiter_text, part_number) }})]
{% endmacro %}

{% macro spark__escape_single_quotes(expression) -%}
  {{ dbt._backslash_quotes(expression) }}
{%- endmacro %}

{% macro spark__any_value(expression) -%}
  first({{ expression }})
{%- endmacro %}

{% macro spark__bool_or(expression) -%}
  max({{ expression }})
{%- endmacro %}

{% macro spark__listagg(measure, delimiter_text, order_by_clause, limit_num) %}
  {%- if order_by_clause %}
    {%- do exceptions.warn('listagg on spark ignores order_by_clause') %}
  {%- endif %}
  {%- set values = 'collect_list(' ~ measure ~ ')' %}
  array_join({{ 'slice(' ~ values ~ ', 1, ' ~ limit_num ~ ')' if limit_num else values }}, {{ delimiter_text }})
{% endmacro %}

{% macro spark__array_construct(inputs, data_type) -%}
  array({{ inputs | join(', ') }})
{%- endmacro %}

{% macro spark__array_append(array, new_element) -%}
  {{ dbt._append_by_concat(array, new_element) }}
{%- endmacro %}

{% macro spark__array_concat(array_1, array_2) -%}
  concat({{ array_1 }}, {{ array_2 }})
{%- endmacro %}
