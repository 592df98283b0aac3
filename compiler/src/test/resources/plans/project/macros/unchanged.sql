{# The stand-in cannot describe a materialized view, so its configuration is said to be unchanged. #}
{% macro get_materialized_view_configuration_changes(existing_relation, new_config) %}
  {{ return(none) }}
{% endmacro %}

{% macro snowflake__get_dynamic_table_configuration_changes(existing_relation, new_config) %}
  {{ return(none) }}
{% endmacro %}
