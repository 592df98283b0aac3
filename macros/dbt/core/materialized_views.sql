{# An existing materialized view is as its first run made it, so it is refreshed and never altered. #}

{% materialization materialized_view, default %}
  {% set work = dbt._workspace('materialized_view') %}
  {% do dbt._drop_leftovers(work) %}
  {% do dbt._run_all_pre_hooks() %}
  {% if work.existing is none %}
    {% do dbt._send(get_create_materialized_view_as_sql(work.target, sql), 'main') %}
  {% elif should_full_refresh() or not work.existing.is_materialized_view %}
    {% do dbt._send(get_replace_sql(work.existing, work.target, sql), 'main') %}
  {% else %}
    {% do dbt._send(refresh_materialized_view(work.target), 'main') %}
  {% endif %}
  {% do dbt._grant(work.target, work.existing) %}
  {% do persist_docs(work.target, model) %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% call dbt._commit() %}
    {% do drop_relation_if_exists(work.backup) %}
    {% do drop_relation_if_exists(work.intermediate) %}
  {% endcall %}
  {{ return({'relations': [work.target]}) }}
{% endmaterialization %}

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
