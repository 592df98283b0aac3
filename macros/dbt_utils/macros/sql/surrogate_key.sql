{% macro generate_surrogate_key(field_list) %}
  {% do return(adapter.dispatch('generate_surrogate_key', 'dbt_utils')(field_list)) %}
{% endmacro %}

{% macro default__generate_surrogate_key(field_list) %}
  {% set null_text = '' if var('surrogate_key_treat_nulls_as_empty_strings', false) else '_dbt_utils_surrogate_key_null_' %}
  {% set parts = [] %}
  {% for field in field_list %}
    {% do parts.extend(["'-'", 'coalesce(cast(' ~ field ~ ' as ' ~ dbt.type_string() ~ "), '" ~ null_text ~ "')"]) %}
  {% endfor %}
  {% do return(dbt.hash(dbt.concat(parts[1:]))) %}
{% endmacro %}


{% macro surrogate_key(field_list) %}
  {% do return(adapter.dispatch('surrogate_key', 'dbt_utils')(field_list, *varargs)) %}
{% endmacro %}

{% macro default__surrogate_key(field_list) %}
  {% do exceptions.raise_compiler_error(
    'dbt_utils 1.x has no surrogate_key: call dbt_utils.generate_surrogate_key. It tells NULL from an empty string;'
    ~ ' to keep the old keys, set the var surrogate_key_treat_nulls_as_empty_strings to true.') %}
{% endmacro %}
