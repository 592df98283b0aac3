{# Other packages call these two by name, although they look private. Each raises or writes nothing. #}

{% macro _is_relation(obj, macro) -%}
  {% if obj is not mapping or not obj.get('metadata', {}).get('type', '').endswith('Relation') -%}
    {% do exceptions.raise_compiler_error(macro ~ ' needs a Relation, such as ref() or source() gives, but got: ' ~ obj) %}
  {%- endif %}
{%- endmacro %}

{% macro _is_ephemeral(obj, macro) -%}
  {% if obj.is_cte -%}
    {% do exceptions.raise_compiler_error(
      macro ~ " asks the warehouse about '" ~ obj.identifier | replace('__dbt__cte__', '')
      ~ "', which is ephemeral and so is not there. Materialize it as a view or a table.") %}
  {%- endif %}
{%- endmacro %}

{# For the macros that read a relation's columns. #}
{% macro _require_stored_relation(obj, macro) %}
  {% do dbt_utils._is_relation(obj, macro) %}
  {% do dbt_utils._is_ephemeral(obj, macro) %}
{% endmacro %}

{# The value that `choices` holds for an argument that must be one of its keys. #}
{% macro _choose(argument, value, choices) %}
  {% if value not in choices %}
    {% do exceptions.raise_compiler_error(
      '`' ~ argument ~ '` must be one of ' ~ choices | join(', ') ~ ", but got '" ~ value ~ "'") %}
  {% endif %}
  {% do return(choices[value]) %}
{% endmacro %}
