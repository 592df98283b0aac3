{% macro postgres__make_relation_with_suffix(base_relation, suffix, dstring) %}
  {{ return(dbt._with_suffix(base_relation, suffix, base_relation.relation_max_name_length(), dstring)) }}
{% endmacro %}

{% macro postgres__make_temp_relation(base_relation, suffix) %}
  {{ return(dbt._in_session(postgres__make_relation_with_suffix(base_relation, suffix, dstring=true))) }}
{% endmacro %}

{% macro postgres__make_intermediate_relation(base_relation, suffix) %}
  {{ return(postgres__make_relation_with_suffix(base_relation, suffix, dstring=false)) }}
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
