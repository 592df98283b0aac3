{# The working relations of a run. dbt puts the clock in some of these names; ours are stable. #}

{% macro make_temp_relation(base_relation, suffix='__dbt_tmp') %}
  {% set batch = '_' ~ model.batch.id if suffix == '__dbt_tmp' and model and model.batch else '' %}
  {{ return(adapter.dispatch('make_temp_relation', 'dbt')(base_relation, suffix ~ batch)) }}
{% endmacro %}

{% macro default__make_temp_relation(base_relation, suffix='__dbt_tmp') %}
  {{ return(dbt._with_suffix(base_relation, suffix)) }}
{% endmacro %}

{% macro make_intermediate_relation(base_relation, suffix='__dbt_tmp') %}
  {{ return(adapter.dispatch('make_intermediate_relation', 'dbt')(base_relation, suffix)) }}
{% endmacro %}

{% macro default__make_intermediate_relation(base_relation, suffix='__dbt_tmp') %}
  {{ return(default__make_temp_relation(base_relation, suffix)) }}
{% endmacro %}

{% macro make_backup_relation(base_relation, backup_relation_type, suffix='__dbt_backup') %}
  {{ return(adapter.dispatch('make_backup_relation', 'dbt')(base_relation, backup_relation_type, suffix)) }}
{% endmacro %}

{% macro default__make_backup_relation(base_relation, backup_relation_type, suffix='__dbt_backup') %}
  {{ return(dbt._with_suffix(base_relation, suffix).incorporate(type=backup_relation_type)) }}
{% endmacro %}

{# With a `limit`, the name is cut where dbt cuts it: to leave room for the suffix, and for twelve digits of any clock. #}
{% macro _with_suffix(relation, suffix, limit=none, has_clock=false) %}
  {% set stem = relation.identifier if limit is none else relation.identifier[:limit - suffix | length - 12 * has_clock] %}
  {{ return(relation.incorporate(path={'identifier': stem ~ suffix})) }}
{% endmacro %}

{% macro _in_session(relation) %}
  {{ return(relation.incorporate(path={'database': none, 'schema': none})) }}
{% endmacro %}
