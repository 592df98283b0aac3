{# The `persist_docs` config: descriptions as comments in the warehouse. #}

{% macro persist_docs(relation, model, for_relation=true, for_columns=true) %}
  {{ return(adapter.dispatch('persist_docs', 'dbt')(relation, model, for_relation, for_columns)) }}
{% endmacro %}

{% macro default__persist_docs(relation, model, for_relation=true, for_columns=true) %}
  {% if for_relation and config.persist_relation_docs() and model.description %}
    {% do dbt._send_any(alter_relation_comment(relation, model.description)) %}
  {% endif %}
  {% if for_columns and config.persist_column_docs() and model.columns %}
    {% set names = get_list_of_column_names(adapter.get_columns_in_relation(relation)) %}
    {% do dbt._send_any(alter_column_comment(relation, validate_doc_columns(relation, model.columns, names))) %}
  {% endif %}
{% endmacro %}

{% macro _send_any(sql) %}
  {% if sql and sql | trim %}
    {% do dbt._send(sql, auto_begin=false) %}
  {% endif %}
{% endmacro %}

{# The described columns that the relation has. Only a quoted name must match in case. #}
{% macro validate_doc_columns(relation, column_dict, existing_column_names) %}
  {% set folded = existing_column_names | map('lower') | list %}
  {% set present = {} %}
  {% for name, column in column_dict.items() %}
    {% if (name in existing_column_names if column.get('quote') else name | lower in folded) %}
      {% do present.update({name: column}) %}
    {% endif %}
  {% endfor %}
  {% set absent = column_dict | reject('in', present) | list %}
  {% if absent %}
    {% do exceptions.warn(relation.render() ~ ' lacks these described columns: ' ~ absent | join(', ')) %}
  {% endif %}
  {{ return(present) }}
{% endmacro %}

{% macro alter_relation_comment(relation, relation_comment) %}
  {{ return(adapter.dispatch('alter_relation_comment', 'dbt')(relation, relation_comment)) }}
{% endmacro %}

{% macro default__alter_relation_comment(relation, relation_comment) -%}
  comment on {{ relation.type | replace('_', ' ') }} {{ relation }} is {{ dbt._comment_literal(relation_comment, 'relation') }};
{%- endmacro %}

{% macro alter_column_comment(relation, column_dict) %}
  {{ return(adapter.dispatch('alter_column_comment', 'dbt')(relation, column_dict)) }}
{% endmacro %}

{% macro default__alter_column_comment(relation, column_dict) -%}
{% for column in column_dict.values() -%}
comment on column {{ relation }}.{{ dbt._declared_name(column) }} is {{ dbt._comment_literal(column['description'], 'column') }};
{% endfor %}
{%- endmacro %}

{# Each adapter has a macro for this under another name, which a project may override. #}
{% macro _comment_literal(comment, owner) %}
  {{ return(dbt._dollar_quoted(comment)) }}
{% endmacro %}

{% macro _dollar_quoted(comment) %}
  {% set mark = '$dbt_comment_literal_block$' %}
  {% if mark in comment %}
    {% do exceptions.raise_compiler_error('A description cannot hold ' ~ mark) %}
  {% endif %}
  {{ return(mark ~ comment ~ mark) }}
{% endmacro %}

{# A view's columns with their comments, on the warehouses that define get_column_comment_sql. #}
{% macro get_persist_docs_column_list(model_columns, query_columns) -%}
(
  {%- for name in query_columns %}
    {{ get_column_comment_sql(name, model_columns) }}{{ ',' if not loop.last }}
  {%- endfor %}
)
{%- endmacro %}
