{% macro duckdb__make_temp_relation(base_relation, suffix) %}
  {{ return(dbt._in_session(dbt._with_suffix(base_relation, suffix))) }}
{% endmacro %}

{# DuckDB describes one statement at a time, so the header is sent ahead of the query. #}
{% macro duckdb__get_empty_subquery_sql(select_sql, select_sql_header=none) %}
  {% if select_sql_header %}
    {% do run_query(select_sql_header) %}
  {% endif %}
  {{ return(dbt.default__get_empty_subquery_sql(select_sql)) }}
{% endmacro %}

{% macro duckdb__drop_relation(relation) %}
  {% do dbt._send(dbt._drop(relation.type, relation), 'drop_relation', auto_begin=false) %}
{% endmacro %}

{% macro duckdb__rename_relation(from_relation, to_relation) %}
  {% set name = adapter.quote_as_configured(to_relation.identifier, 'identifier') %}
  {% do dbt._send('alter ' ~ from_relation.type ~ ' ' ~ from_relation ~ ' rename to ' ~ name, 'rename_relation') %}
{% endmacro %}

{% macro duckdb__alter_column_type(relation, column_name, new_column_type) %}
  {% do dbt._alter(relation, 'alter column ' ~ adapter.quote(column_name) ~ ' type ' ~ new_column_type) %}
{% endmacro %}

{% macro duckdb__alter_relation_add_remove_columns(relation, add_columns, remove_columns) %}
  {% do dbt._alter_columns_singly(relation, add_columns, remove_columns) %}
{% endmacro %}

{% macro duckdb__get_binding_char() %}
  {{ return('?') }}
{% endmacro %}

{% macro duckdb_escape_comment(comment) -%}
  {{ dbt._dollar_quoted(comment) }}
{%- endmacro %}

{% macro _comment_literal(comment, owner) %}
  {{ return(duckdb_escape_comment(comment)) }}
{% endmacro %}
