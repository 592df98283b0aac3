{% macro spark__generate_database_name(custom_database_name=none, node=none) %}
  {{ return(none) }}
{% endmacro %}

{% macro spark__make_temp_relation(base_relation, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix).include(database=false, schema=false)) }}
{% endmacro %}

{% macro spark__list_relations_without_caching(relation) %}
  {% do dbt._refuse('the rows of SHOW TABLE EXTENDED (use adapter.list_relations_without_caching)') %}
{% endmacro %}
