{# What packages borrow from dbt's seed loader to write their own inserts. #}

{% macro get_batch_size() %}
  {{ return(adapter.dispatch('get_batch_size', 'dbt')()) }}
{% endmacro %}

{% macro default__get_batch_size() %}
  {{ return(10000) }}
{% endmacro %}

{% macro get_binding_char() %}
  {{ return(adapter.dispatch('get_binding_char', 'dbt')()) }}
{% endmacro %}

{% macro default__get_binding_char() %}
  {{ return('%s') }}
{% endmacro %}

{% macro get_seed_column_quoted_csv(model, column_names) -%}
  {% for name in column_names -%}
    {{ adapter.quote_seed_column(name, model['config'].get('quote_columns')) }}{{ ', ' if not loop.last }}
  {%- endfor %}
{%- endmacro %}
