{# An existing materialized view is as its first run made it, so it is refreshed and never altered. #}

{% materialization materialized_view, default %}
  {% set work = dbt._workspace('materialized_view') %}
  {% do materialized_view_setup(work.backup, work.intermediate, pre_hooks) %}
  {% set build_sql = materialized_view_get_build_sql(work.existing, work.target, work.backup, work.intermediate) %}
  {% if build_sql %}
    {% do materialized_view_execute_build_sql(build_sql, work.existing, work.target, post_hooks) %}
  {% endif %}
  {% do materialized_view_teardown(work.backup, work.intermediate, post_hooks) %}
  {{ return({'relations': [work.target]}) }}
{% endmaterialization %}

{% macro materialized_view_setup(backup_relation, intermediate_relation, pre_hooks) %}
  {% do dbt._drop_leftovers({'backup': backup_relation, 'intermediate': intermediate_relation}) %}
  {% do run_hooks(pre_hooks, inside_transaction=false) %}
{% endmacro %}

{% macro materialized_view_get_build_sql(existing_relation, target_relation, backup_relation, intermediate_relation) %}
  {% if existing_relation is none %}
    {{ return(get_create_materialized_view_as_sql(target_relation, sql)) }}
  {% elif should_full_refresh() or not existing_relation.is_materialized_view %}
    {{ return(get_replace_sql(existing_relation, target_relation, sql)) }}
  {% endif %}
  {{ return(refresh_materialized_view(target_relation)) }}
{% endmacro %}

{% macro materialized_view_execute_build_sql(build_sql, existing_relation, target_relation, post_hooks) %}
  {% do run_hooks(pre_hooks, inside_transaction=true) %}
  {% do dbt._send(build_sql, 'main') %}
  {% do dbt._grant(target_relation, existing_relation) %}
  {% do persist_docs(target_relation, model) %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% do adapter.commit() %}
{% endmacro %}

{% macro materialized_view_teardown(backup_relation, intermediate_relation, post_hooks) %}
  {% do drop_relation_if_exists(backup_relation) %}
  {% do drop_relation_if_exists(intermediate_relation) %}
  {% do run_hooks(post_hooks, inside_transaction=false) %}
{% endmacro %}

{% macro get_create_materialized_view_as_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_create_materialized_view_as_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_create_materialized_view_as_sql(relation, sql) %}
  {% do exceptions.raise_compiler_error('dbt has no materialized views on ' ~ adapter.type()) %}
{% endmacro %}

{% macro refresh_materialized_view(relation) %}
  {{ return(adapter.dispatch('refresh_materialized_view', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__refresh_materialized_view(relation) -%}
  refresh materialized view {{ relation }}
{%- endmacro %}

{% macro get_replace_sql(existing_relation, target_relation, sql) %}
  {{ return(adapter.dispatch('get_replace_sql', 'dbt')(existing_relation, target_relation, sql)) }}
{% endmacro %}

{% macro default__get_replace_sql(existing_relation, target_relation, sql) %}
  {%- if not (existing_relation.is_materialized_view and target_relation.is_materialized_view) %}
    {%- do dbt._refuse('replacing a ' ~ existing_relation.type ~ ' with a ' ~ target_relation.type) %}
  {%- endif %}
{{ get_drop_sql(existing_relation) }};
{{ get_create_sql(target_relation, sql) }}
{% endmacro %}
