{% macro postgres__make_temp_relation(base_relation, suffix) %}
  {% set limit = dbt._temp_name_limit(base_relation.relation_max_name_length()) %}
  {{ return(dbt._in_session(dbt._with_suffix(base_relation, suffix, limit))) }}
{% endmacro %}

{% macro postgres__make_intermediate_relation(base_relation, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix, base_relation.relation_max_name_length())) }}
{% endmacro %}

{% macro postgres__make_backup_relation(base_relation, backup_relation_type, suffix) %}
  {{ return(dbt.postgres__make_intermediate_relation(base_relation, suffix).incorporate(type=backup_relation_type)) }}
{% endmacro %}

{% macro postgres__information_schema_name(database) -%}
  information_schema
{%- endmacro %}

{% macro postgres__create_schema(relation) %}
  {{ return(dbt.default__create_schema(relation.include(database=false))) }}
{% endmacro %}

{% macro postgres__drop_schema(relation) %}
  {{ return(dbt.default__drop_schema(relation.include(database=false))) }}
{% endmacro %}
