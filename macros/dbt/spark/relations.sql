{% macro spark__generate_database_name(custom_database_name=none, node=none) %}
  {{ return(none) }}
{% endmacro %}

{% macro spark__make_temp_relation(base_relation, suffix) %}
  {{ return(dbt._with_suffix(base_relation, suffix).include(database=false, schema=false)) }}
{% endmacro %}

{% macro spark__list_relations_without_caching(relation) %}
  {% do dbt._refuse('the rows of SHOW TABLE EXTENDED (use adapter.list_relations_without_caching)') %}
{% endmacro %}

{% macro spark__create_schema(relation) %}
  {% do dbt._send('create schema if not exists ' ~ relation, 'create_schema') %}
{% endmacro %}

{% macro spark__drop_schema(relation) %}
  {% do dbt._send('drop schema if exists ' ~ relation ~ ' cascade', 'drop_schema') %}
{% endmacro %}

{% macro spark__drop_relation(relation) %}
  {% do dbt._send('drop ' ~ relation.type ~ ' if exists ' ~ relation, 'drop_relation', auto_begin=false) %}
{% endmacro %}

{% macro spark__rename_relation(from_relation, to_relation) %}
  {% do dbt._alter(from_relation, 'rename to ' ~ to_relation) %}
{% endmacro %}

{% macro spark__alter_column_type(relation, column_name, new_column_type) %}
  {% do dbt._alter(relation, 'alter column ' ~ column_name ~ ' type ' ~ new_column_type) %}
{% endmacro %}

{% macro spark__alter_relation_add_remove_columns(relation, add_columns, remove_columns) %}
  {% if remove_columns %}
    {% do exceptions.raise_compiler_error('dbt cannot drop columns on spark: ' ~ remove_columns | map(attribute='name') | join(', ')) %}
  {% endif %}
  {% do dbt._alter(relation, 'add columns ' ~ dbt._column_definitions(add_columns) | join(', ')) %}
{% endmacro %}

{% macro spark__create_columns(relation, columns) %}
  {% if columns %}
    {% do dbt._alter(relation, 'add columns (' ~ dbt._column_definitions(columns) | join(', ') ~ ')') %}
  {% endif %}
{% endmacro %}

{% macro spark__support_multiple_grantees_per_dcl_statement() %}
  {{ return(false) }}
{% endmacro %}

{% macro spark__get_grant_sql(relation, privilege, grantees) -%}
  grant {{ privilege }} on {{ relation }} to {{ adapter.quote(grantees[0]) }}
{%- endmacro %}

{% macro spark__get_revoke_sql(relation, privilege, grantees) -%}
  revoke {{ privilege }} on {{ relation }} from {{ adapter.quote(grantees[0]) }}
{%- endmacro %}

{% macro spark__call_dcl_statements(dcl_statement_list) %}
  {% for dcl in dcl_statement_list %}
    {% do dbt._send(dcl, 'grant_or_revoke') %}
  {% endfor %}
{% endmacro %}

{# The relation's own comment is part of its CREATE. #}
{% macro spark__persist_docs(relation, model, for_relation, for_columns) %}
  {% do dbt.default__persist_docs(relation, model, false, for_columns) %}
{% endmacro %}

{% macro spark__alter_column_comment(relation, column_dict) %}
  {% for column in column_dict.values() if dbt._has_transactional_format() %}
    {% do dbt._alter(relation, 'change column ' ~ dbt._declared_name(column) ~ ' ' ~ dbt._comment(column['description'])) %}
  {% endfor %}
{% endmacro %}

{% macro get_column_comment_sql(column_name, column_dict) -%}
  {% set description = column_dict.get(column_name, {}).get('description') -%}
  {{ adapter.quote(column_name) }}{{ ' ' ~ dbt._comment(description) if description }}
{%- endmacro %}

{% macro _comment(text) -%}
  comment '{{ dbt._backslash_quotes(text) }}'
{%- endmacro %}
