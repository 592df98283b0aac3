{% macro get_column_values(table, column, order_by='count(*) desc', max_records=none, default=none, where=none) %}
  {% do return(adapter.dispatch('get_column_values', 'dbt_utils')(table, column, order_by, max_records, default, where)) %}
{% endmacro %}

{% macro default__get_column_values(table, column, order_by='count(*) desc', max_records=none, default=none, where=none) %}
  {% if not execute %}
    {# As in dbt_utils, a default makes the result undefined while parsing, so a loop over it adds no ref. #}
    {% do return([] if not default) %}
  {% endif %}
  {% do dbt_utils._is_ephemeral(table, 'get_column_values') %}

  {% if not load_relation(table) %}
    {% if default is none %}
      {% do exceptions.raise_compiler_error('get_column_values: ' ~ table ~ ' does not exist, and there is no `default`') %}
    {% endif %}
    {% do log('get_column_values: ' ~ table ~ ' does not exist, so the default stands: ' ~ default) %}
    {% do return(default) %}
  {% endif %}

  {% set query %}
    select {{ column }} as value
    from {{ table }}
    {% if where is not none %}where {{ where }}{% endif %}
    group by {{ column }}
    order by {{ order_by }}
    {% if max_records is not none %}limit {{ max_records }}{% endif %}
  {% endset %}
  {% do return(dbt_utils._first_column('get_column_values', query) or default) %}
{% endmacro %}


{% macro get_single_value(query, default=none) %}
  {% do return(adapter.dispatch('get_single_value', 'dbt_utils')(query, default)) %}
{% endmacro %}

{% macro default__get_single_value(query, default) %}
  {% set values = dbt_utils._first_column('get_query_result', query, auto_begin=false) %}
  {% if execute and not values %}
    {% do log('get_single_value: the query gave no row, so the default stands: ' ~ default) %}
  {% endif %}
  {% do return(values[0] if values else default) %}
{% endmacro %}


{% macro get_query_results_as_dict(query) %}
  {% do return(adapter.dispatch('get_query_results_as_dict', 'dbt_utils')(query)) %}
{% endmacro %}

{% macro default__get_query_results_as_dict(query) %}
  {% set values = {} %}
  {% if execute %}
    {% for name, column in dbt_utils._fetch('get_query_results', query, auto_begin=false).columns.items() %}
      {% do values.update({name: column.values()}) %}
    {% endfor %}
  {% endif %}
  {% do return(values) %}
{% endmacro %}


{# A query's result as an agate table. Only for the execute phase. #}
{% macro _fetch(name, query, auto_begin=true) %}
  {% call statement(name, fetch_result=true, auto_begin=auto_begin) %}{{ query }}{% endcall %}
  {% do return(load_result(name).table) %}
{% endmacro %}

{# The values of a query's first column; none while parsing. #}
{% macro _first_column(name, query, auto_begin=true) %}
  {% do return(dbt_utils._fetch(name, query, auto_begin).rows | map(attribute=0) | list if execute else []) %}
{% endmacro %}
