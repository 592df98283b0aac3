{# Creating, altering and dropping relations. #}

{% macro _sql_header() -%}
  {{ config.get('sql_header') or '' }}
{%- endmacro %}

{# A config that takes one name or several, as a list. #}
{% macro _as_list(value) %}
  {{ return([value] if value is string else (value or []) | list) }}
{% endmacro %}

{% macro _require_sql(language) %}
  {% if language != 'sql' %}
    {% do dbt._refuse('models written in ' ~ language) %}
  {% endif %}
{% endmacro %}

{% macro create_schema(relation) %}
  {{ return(adapter.dispatch('create_schema', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__create_schema(relation) %}
  {% do dbt._send('create schema if not exists ' ~ relation.without_identifier(), 'create_schema') %}
{% endmacro %}

{% macro drop_schema(relation) %}
  {{ return(adapter.dispatch('drop_schema', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__drop_schema(relation) %}
  {% do dbt._send('drop schema if exists ' ~ relation.without_identifier() ~ ' cascade', 'drop_schema') %}
{% endmacro %}

{% macro drop_schema_named(schema_name) %}
  {% do adapter.drop_schema(api.Relation.create(schema=schema_name)) %}
{% endmacro %}

{% macro get_create_table_as_sql(temporary, relation, sql) %}
  {{ return(adapter.dispatch('get_create_table_as_sql', 'dbt')(temporary, relation, sql)) }}
{% endmacro %}

{% macro default__get_create_table_as_sql(temporary, relation, sql) %}
  {{ return(create_table_as(temporary, relation, sql)) }}
{% endmacro %}

{# Overrides written before dbt had Python models take no language, so it is not passed on. #}
{% macro create_table_as(temporary, relation, compiled_code, language='sql') %}
  {% do dbt._require_sql(language) %}
  {{ return(adapter.dispatch('create_table_as', 'dbt')(temporary, relation, compiled_code)) }}
{% endmacro %}

{% macro default__create_table_as(temporary, relation, sql) %}
{%- set name = relation.include(database=not temporary, schema=not temporary) -%}
{{ dbt._sql_header() }}
create {{ 'temporary ' if temporary }}table {{ name }}
{%- if dbt._has_contract() and not temporary %} {{ dbt._contracted_columns(sql) }}{% set sql = get_select_subquery(sql) %}{% endif %} as (
{{ sql }}
);
{% endmacro %}

{# For warehouses whose CREATE TABLE AS takes no constraints: the table first, then its rows. #}
{% macro _create_then_insert(create, relation, sql, options='', names_columns=true) -%}
{{ create }} {{ relation }} {{ dbt._contracted_columns(sql) }} {{ options }};
insert into {{ relation }} {% if names_columns %}({{ adapter.dispatch('get_column_names', 'dbt')() }}) {% endif %}(
{{ get_select_subquery(sql) }}
);
{%- endmacro %}

{% macro get_create_view_as_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_create_view_as_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_create_view_as_sql(relation, sql) %}
  {{ return(create_view_as(relation, sql)) }}
{% endmacro %}

{% macro create_view_as(relation, sql) %}
  {{ return(adapter.dispatch('create_view_as', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__create_view_as(relation, sql) %}
{%- do dbt._check_contract(sql) -%}
{{ dbt._sql_header() }}
create view {{ relation }} as (
{{ sql }}
);
{% endmacro %}

{% macro get_create_sql(relation, sql) %}
  {{ return(adapter.dispatch('get_create_sql', 'dbt')(relation, sql)) }}
{% endmacro %}

{% macro default__get_create_sql(relation, sql) %}
  {% if relation.is_view %}
    {{ return(get_create_view_as_sql(relation, sql)) }}
  {% elif relation.is_table %}
    {{ return(get_create_table_as_sql(false, relation, sql)) }}
  {% endif %}
  {{ return(get_create_materialized_view_as_sql(relation, sql)) }}
{% endmacro %}

{% macro drop_relation(relation) %}
  {{ return(adapter.dispatch('drop_relation', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__drop_relation(relation) %}
  {% do dbt._send(get_drop_sql(relation), 'drop_relation', auto_begin=false) %}
{% endmacro %}

{% macro drop_relation_if_exists(relation) %}
  {% if relation is not none %}
    {% do adapter.drop_relation(relation) %}
  {% endif %}
{% endmacro %}

{% macro get_drop_sql(relation) %}
  {{ return(adapter.dispatch('get_drop_sql', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__get_drop_sql(relation) %}
  {% if relation.is_view %}
    {{ return(drop_view(relation)) }}
  {% elif relation.is_table %}
    {{ return(drop_table(relation)) }}
  {% elif relation.is_materialized_view %}
    {{ return(drop_materialized_view(relation)) }}
  {% endif %}
  {{ return(dbt._drop(relation.type, relation)) }}
{% endmacro %}

{% macro drop_table(relation) %}
  {{ return(adapter.dispatch('drop_table', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__drop_table(relation) -%}
  {{ dbt._drop('table', relation) }}
{%- endmacro %}

{% macro drop_view(relation) %}
  {{ return(adapter.dispatch('drop_view', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__drop_view(relation) -%}
  {{ dbt._drop('view', relation) }}
{%- endmacro %}

{% macro drop_materialized_view(relation) %}
  {{ return(adapter.dispatch('drop_materialized_view', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__drop_materialized_view(relation) -%}
  {{ dbt._drop('materialized view', relation) }}
{%- endmacro %}

{% macro _drop(kind, relation) -%}
  drop {{ kind }} if exists {{ relation.render() }} cascade
{%- endmacro %}

{% macro rename_relation(from_relation, to_relation) %}
  {{ return(adapter.dispatch('rename_relation', 'dbt')(from_relation, to_relation)) }}
{% endmacro %}

{% macro default__rename_relation(from_relation, to_relation) %}
  {% call statement('rename_relation') -%}
    alter table {{ from_relation.render() }} rename to {{ adapter.quote_as_configured(to_relation.identifier, 'identifier') }}
  {%- endcall %}
{% endmacro %}

{% macro truncate_relation(relation) %}
  {{ return(adapter.dispatch('truncate_relation', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__truncate_relation(relation) %}
  {% do dbt._send('truncate table ' ~ relation.render(), 'truncate_relation') %}
{% endmacro %}

{% macro alter_column_type(relation, column_name, new_column_type) %}
  {{ return(adapter.dispatch('alter_column_type', 'dbt')(relation, column_name, new_column_type)) }}
{% endmacro %}

{% macro default__alter_column_type(relation, column_name, new_column_type) %}
  {% set column, copy = adapter.quote(column_name), adapter.quote(column_name ~ '__dbt_alter') %}
  {% call statement('alter_column_type') -%}
alter table {{ relation.render() }} add column {{ copy }} {{ new_column_type }};
update {{ relation.render() }} set {{ copy }} = {{ column }};
alter table {{ relation.render() }} drop column {{ column }} cascade;
alter table {{ relation.render() }} rename column {{ copy }} to {{ column }}
  {%- endcall %}
{% endmacro %}

{% macro alter_relation_add_remove_columns(relation, add_columns=none, remove_columns=none) %}
  {{ return(adapter.dispatch('alter_relation_add_remove_columns', 'dbt')(relation, add_columns, remove_columns)) }}
{% endmacro %}

{% macro default__alter_relation_add_remove_columns(relation, add_columns=none, remove_columns=none) %}
  {% do dbt._alter(relation, dbt._column_changes(add_columns, remove_columns) | join(', ')) %}
{% endmacro %}

{# For warehouses that take one change in a statement. #}
{% macro _alter_columns_singly(relation, add_columns, remove_columns) %}
  {% for change in dbt._column_changes(add_columns, remove_columns) %}
    {% do dbt._alter(relation, change) %}
  {% endfor %}
{% endmacro %}

{% macro _column_changes(add_columns, remove_columns) %}
  {% set changes = [] %}
  {% for definition in dbt._column_definitions(add_columns) %}
    {% do changes.append('add column ' ~ definition) %}
  {% endfor %}
  {% for column in remove_columns or [] %}
    {% do changes.append('drop column ' ~ adapter.quote(column.name)) %}
  {% endfor %}
  {{ return(changes) }}
{% endmacro %}

{% macro _column_definitions(columns) %}
  {% set definitions = [] %}
  {% for column in columns or [] %}
    {% do definitions.append(adapter.quote(column.name) ~ ' ' ~ column.data_type) %}
  {% endfor %}
  {{ return(definitions) }}
{% endmacro %}

{% macro _alter(relation, action) %}
  {% do dbt._send('alter ' ~ (relation.type or 'table') ~ ' ' ~ relation.render() ~ ' ' ~ action, auto_begin=false) %}
{% endmacro %}

{% macro create_indexes(relation) %}
  {{ return(adapter.dispatch('create_indexes', 'dbt')(relation)) }}
{% endmacro %}

{% macro default__create_indexes(relation) %}
  {% for index in config.get('indexes') or [] %}
    {% set create = get_create_index_sql(relation, index) %}
    {% if create %}
      {% do dbt._send(create, auto_begin=false) %}
    {% endif %}
  {% endfor %}
{% endmacro %}

{% macro get_create_index_sql(relation, index_dict) %}
  {{ return(adapter.dispatch('get_create_index_sql', 'dbt')(relation, index_dict)) }}
{% endmacro %}

{% macro default__get_create_index_sql(relation, index_dict) %}
  {{ return(none) }}
{% endmacro %}
