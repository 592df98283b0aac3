{#
  Warehouses with transactional DDL build a new relation beside the old one and swap their names.
  The others replace it in one statement.
#}

{% materialization table, default %}
  {% set work = dbt._workspace('table') %}
  {% do dbt._drop_leftovers(work) %}
  {% do dbt._run_all_pre_hooks() %}
  {% do dbt._rebuild_table(work) %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% do dbt._grant(work.target, work.existing) %}
  {% do persist_docs(work.target, model) %}
  {% call dbt._commit() %}
    {% do drop_relation_if_exists(work.backup) %}
  {% endcall %}
  {{ return({'relations': [work.target]}) }}
{% endmaterialization %}

{% materialization view, default %}
  {% set work = dbt._workspace('view') %}
  {% do run_hooks(pre_hooks, inside_transaction=false) %}
  {% do dbt._drop_leftovers(work) %}
  {% do run_hooks(pre_hooks, inside_transaction=true) %}
  {% do dbt._send(get_create_view_as_sql(work.intermediate, sql), 'main') %}
  {% do dbt._swap(work) %}
  {% do dbt._grant(work.target, work.existing) %}
  {% do persist_docs(work.target, model) %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% call dbt._commit() %}
    {% do drop_relation_if_exists(work.backup) %}
  {% endcall %}
  {{ return({'relations': [work.target]}) }}
{% endmaterialization %}

{# The relations of a swap: what is there now, what will be, and where each waits meanwhile. #}
{% macro _workspace(type) %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type=type) %}
  {{ return({
    'existing': existing,
    'target': relation,
    'intermediate': make_intermediate_relation(relation),
    'backup': make_backup_relation(relation, type if existing is none else existing.type),
  }) }}
{% endmacro %}

{# What a failed run may have left behind. #}
{% macro _drop_leftovers(work) %}
  {% do drop_relation_if_exists(load_cached_relation(work.intermediate)) %}
  {% do drop_relation_if_exists(load_cached_relation(work.backup)) %}
{% endmacro %}

{# True if the old table went to the backup name. #}
{% macro _rebuild_table(work) %}
  {% do dbt._send(dbt._table_sql(false, work.intermediate), 'main') %}
  {% do create_indexes(work.intermediate) %}
  {% do dbt._swap(work) %}
  {{ return(true) }}
{% endmacro %}

{% macro _table_sql(temporary, relation) %}
  {{ return(get_create_table_as_sql(temporary, relation, sql)) }}
{% endmacro %}

{% macro _swap(work) %}
  {# A hook may have dropped it. #}
  {% set existing = work.existing and load_cached_relation(work.existing) %}
  {% if existing %}
    {% do dbt._set_aside(existing, work.backup) %}
  {% endif %}
  {% do adapter.rename_relation(work.intermediate, work.target) %}
{% endmacro %}

{% macro _set_aside(existing, backup) %}
  {% do adapter.rename_relation(existing, backup) %}
{% endmacro %}

{% macro create_or_replace_view() %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type='view') %}
  {% set is_in_the_way = existing is not none and not existing.is_view %}
  {% do run_hooks(pre_hooks) %}
  {% if is_in_the_way %}
    {% do handle_existing_table(should_full_refresh(), existing) %}
  {% endif %}
  {% do dbt._send(get_create_view_as_sql(relation, sql), 'main') %}
  {% do dbt._grant(relation, none if is_in_the_way else existing) %}
  {% do run_hooks(post_hooks) %}
  {{ return({'relations': [relation]}) }}
{% endmacro %}

{% macro handle_existing_table(full_refresh, old_relation) %}
  {{ return(adapter.dispatch('handle_existing_table', 'dbt')(full_refresh, old_relation)) }}
{% endmacro %}

{% macro default__handle_existing_table(full_refresh, old_relation) %}
  {% do adapter.drop_relation(old_relation) %}
{% endmacro %}

{# Drops what CREATE OR REPLACE TABLE cannot replace. Gives the table that is left, if any. #}
{% macro _make_way_for_table(existing) %}
  {% if existing is none or existing.is_table %}
    {{ return(existing) }}
  {% endif %}
  {% do adapter.drop_relation(existing) %}
  {{ return(none) }}
{% endmacro %}

{# The end of a run that replaced or changed a table in place. #}
{% macro _finish_table(relation, existing, replaced=true) %}
  {% do run_hooks(post_hooks) %}
  {% do dbt._grant(relation, existing, replaced) %}
  {% do persist_docs(relation, model) %}
  {{ return({'relations': [relation]}) }}
{% endmacro %}
