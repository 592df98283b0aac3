{% macro snowflake__list_relations_without_caching(schema_relation, max_iter=10000, max_results_per_iter=10000) %}
  {% do dbt._refuse('the rows of SHOW OBJECTS (use adapter.list_relations_without_caching)') %}
{% endmacro %}
