{# Sending SQL, and the facts about the current run that decide what is sent. #}

{% macro statement(name=None, fetch_result=False, auto_begin=True, language='sql') %}
  {%- if execute -%}
    {%- if language != 'sql' -%}
      {%- do dbt._refuse('a statement in ' ~ language) -%}
    {%- endif -%}
    {%- set text = caller() -%}
    {%- if name == 'main' -%}
      {%- do write(text) -%}
    {%- endif -%}
    {%- set response, table = adapter.execute(text, auto_begin=auto_begin, fetch=fetch_result) -%}
    {%- if name is not none -%}
      {%- do store_result(name, response=response, agate_table=table) -%}
    {%- endif -%}
  {%- endif -%}
{% endmacro %}

{% macro noop_statement(name=None, message=None, code=None, rows_affected=None, res=None) %}
  {%- set text = caller() -%}
  {%- if name == 'main' -%}
    {%- do write(text) -%}
  {%- endif -%}
  {%- if name is not none -%}
    {%- do store_raw_result(name, message=message, code=code, rows_affected=rows_affected, agate_table=res) -%}
  {%- endif -%}
{% endmacro %}

{% macro run_query(sql) %}
  {% call statement('run_query_statement', fetch_result=true, auto_begin=false) %}{{ sql }}{% endcall %}
  {{ return(load_result('run_query_statement').table) }}
{% endmacro %}

{# Sends SQL that is already written, and prints nothing. #}
{% macro _send(sql, name=none, auto_begin=true) %}
  {%- call statement(name, auto_begin=auto_begin) %}{{ sql }}{% endcall -%}
{% endmacro %}

{# Fails the node rather than give statements that differ from dbt's. #}
{% macro _refuse(feature) %}
  {% do exceptions.raise_compiler_error('macroc does not support ' ~ feature ~ ' on ' ~ adapter.type()) %}
{% endmacro %}

{% macro set_sql_header(config) -%}
  {% do config.set('sql_header', caller()) %}
{%- endmacro %}

{% macro should_full_refresh() %}
  {% set configured = config.get('full_refresh') %}
  {{ return(flags.FULL_REFRESH if configured is none else configured) }}
{% endmacro %}

{% macro should_store_failures() %}
  {% set configured = config.get('store_failures') %}
  {{ return(flags.STORE_FAILURES if configured is none else configured) }}
{% endmacro %}

{% macro is_incremental() %}
  {% if not execute %}
    {{ return(false) }}
  {% endif %}
  {% set existing = adapter.get_relation(this.database, this.schema, this.table) %}
  {{ return(existing is not none
            and existing.type == 'table'
            and model.config.materialized == 'incremental'
            and not should_full_refresh()) }}
{% endmacro %}

{% macro is_core_v2() %}
  {{ return(false) }}
{% endmacro %}
