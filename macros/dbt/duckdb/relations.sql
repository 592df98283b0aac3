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
