{% materialization table, adapter='bigquery' %}
  {% set existing = load_cached_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% do run_hooks(pre_hooks) %}
  {% set existing = dbt._make_way_for_table(existing) %}
  {% do dbt._send(create_table_as(false, relation, compiled_code), 'main') %}
  {{ return(dbt._finish_table(relation, existing)) }}
{% endmaterialization %}

{% materialization view, adapter='bigquery' %}
  {% set result = bigquery__create_or_replace_view() %}
  {% do persist_docs(this.incorporate(type='view'), model) %}
  {% for reader in config.get('grant_access_to') or [] %}
    {% do dbt._api('authorize ' ~ this ~ ' to read `' ~ reader.project ~ '`.`' ~ reader.dataset ~ '`') %}
  {% endfor %}
  {{ return(result) }}
{% endmaterialization %}

{% materialization materialized_view, adapter='bigquery' %}
  {{ return(dbt.materialization_materialized_view_default()) }}
{% endmaterialization %}

{% materialization copy, adapter='bigquery' %}
  {% do dbt._refuse('the copy materialization') %}
{% endmaterialization %}

{% macro bigquery__create_or_replace_view() %}
  {{ return(dbt.create_or_replace_view()) }}
{% endmacro %}

{% macro bigquery__handle_existing_table(full_refresh, old_relation) %}
  {% if not full_refresh %}
    {% do exceptions.relation_wrong_type(old_relation, 'view') %}
  {% endif %}
  {% do adapter.drop_relation(old_relation) %}
{% endmacro %}

{% macro bigquery__snapshot_hash_arguments(args) -%}
  to_hex(md5(concat({{ dbt._as_texts(args, 'string') | join(", '|', ") }})))
{%- endmacro %}

{% macro bigquery__snapshot_string_as_time(timestamp) -%}
  TIMESTAMP("{{ timestamp }}")
{%- endmacro %}

{% macro bigquery__post_snapshot(staging_relation) %}
  {% do drop_relation(staging_relation) %}
{% endmacro %}
