{# The CREATE statements and their clauses. #}

{% macro _has_transactional_format() %}
  {{ return(config.get('file_format') in ['delta', 'iceberg', 'hudi']) }}
{% endmacro %}

{% macro spark__create_table_as(temporary, relation, compiled_code, language='sql') %}
{%- do dbt._require_sql(language) %}
{%- if temporary %}
  {{- return(create_temporary_view(relation, compiled_code)) }}
{%- endif %}
{%- do dbt._check_contract(compiled_code) -%}
create {{ 'or replace ' if config.get('file_format') in ['delta', 'iceberg'] }}table {{ relation }}
{% for clause in [
  file_format_clause(),
  options_clause(),
  tblproperties_clause(),
  partition_cols(label='partitioned by'),
  clustered_cols(label='clustered by'),
  location_clause(),
  comment_clause(),
] | map('trim') if clause -%}
{{ clause }}
{% endfor -%}
as
{{ get_select_subquery(compiled_code) if dbt._has_contract() else compiled_code }}
{% endmacro %}

{% macro spark__create_view_as(relation, sql) -%}
{% do dbt._check_contract(sql) -%}
create or replace view {{ relation }}
{%- if config.persist_column_docs() %} {{ get_persist_docs_column_list(model.columns, get_columns_in_query(sql)) }}{% endif %}
{{ comment_clause() | trim }}
as
{{ sql }}
{% endmacro %}

{% macro create_temporary_view(relation, compiled_code) %}
  {{ return(adapter.dispatch('create_temporary_view', 'dbt')(relation, compiled_code)) }}
{% endmacro %}

{% macro spark__create_temporary_view(relation, compiled_code) -%}
create or replace temporary view {{ relation }} as
{{ compiled_code }}
{% endmacro %}

{% macro file_format_clause() %}
  {{ return(adapter.dispatch('file_format_clause', 'dbt')()) }}
{% endmacro %}

{% macro spark__file_format_clause() %}
  {{ 'using ' ~ config.get('file_format') if config.get('file_format') }}
{% endmacro %}

{% macro options_clause() %}
  {{ return(adapter.dispatch('options_clause', 'dbt')()) }}
{% endmacro %}

{% macro spark__options_clause() %}
  {% set options = config.get('options') %}
  {% set key = config.get('unique_key') %}
  {% if config.get('file_format') == 'hudi' and key is not none %}
    {% if (options or {}).get('primaryKey', key) != key %}
      {% do exceptions.raise_compiler_error('On hudi, the primaryKey option must be the unique_key') %}
    {% endif %}
    {% set options = dict(options or {}, primaryKey=key) %}
  {% endif %}
  {% if options is not none %}
    options ({% for name, value in options.items() %}{{ name }} "{{ value }}"{{ ', ' if not loop.last }}{% endfor %})
  {% endif %}
{% endmacro %}

{% macro tblproperties_clause() %}
  {{ return(adapter.dispatch('tblproperties_clause', 'dbt')()) }}
{% endmacro %}

{% macro spark__tblproperties_clause() %}
  {% set properties = config.get('tblproperties') %}
  {% if properties is not none %}
    tblproperties ({% for name, value in properties.items() %}'{{ name }}' = '{{ value }}'{{ ', ' if not loop.last }}{% endfor %})
  {% endif %}
{% endmacro %}

{% macro partition_cols(label, required=false) %}
  {{ return(adapter.dispatch('partition_cols', 'dbt')(label, required)) }}
{% endmacro %}

{% macro spark__partition_cols(label, required=false) %}
  {% if config.get('partition_by') is not none %}
    {{ label }} ({{ dbt._as_list(config.get('partition_by')) | join(', ') }})
  {% endif %}
{% endmacro %}

{% macro clustered_cols(label, required=false) %}
  {{ return(adapter.dispatch('clustered_cols', 'dbt')(label, required)) }}
{% endmacro %}

{% macro spark__clustered_cols(label, required=false) %}
  {% if config.get('clustered_by') is not none and config.get('buckets') is not none %}
    {{ label }} ({{ dbt._as_list(config.get('clustered_by')) | join(', ') }}) into {{ config.get('buckets') }} buckets
  {% endif %}
{% endmacro %}

{% macro location_clause() %}
  {{ return(adapter.dispatch('location_clause', 'dbt')()) }}
{% endmacro %}

{% macro spark__location_clause() %}
  {{ "location '" ~ config.get('location_root') ~ '/' ~ model['alias'] ~ "'" if config.get('location_root') is not none }}
{% endmacro %}

{% macro comment_clause() %}
  {{ return(adapter.dispatch('comment_clause', 'dbt')()) }}
{% endmacro %}

{% macro spark__comment_clause() %}
  {{ dbt._comment(model.description) if config.persist_relation_docs() }}
{% endmacro %}

{# Delta adds a contract's constraints once the table is built, and only these two kinds. #}
{% macro persist_constraints(relation, model) %}
  {{ return(adapter.dispatch('persist_constraints', 'dbt')(relation, model)) }}
{% endmacro %}

{% macro spark__persist_constraints(relation, model) %}
  {% if dbt._has_contract() and config.get('file_format', 'delta') == 'delta' %}
    {% do alter_table_add_constraints(relation, model['constraints']) %}
    {% do alter_column_set_constraints(relation, model['columns']) %}
  {% endif %}
{% endmacro %}

{% macro alter_table_add_constraints(relation, constraints) %}
  {{ return(adapter.dispatch('alter_table_add_constraints', 'dbt')(relation, constraints)) }}
{% endmacro %}

{% macro spark__alter_table_add_constraints(relation, constraints) %}
  {% for constraint in constraints %}
    {% if constraint.type == 'check' and not is_incremental() %}
      {% set name = constraint.name or local_md5(';' ~ constraint.expression ~ ';' ~ loop.index) %}
      {% do dbt._alter(relation, 'add constraint ' ~ name ~ ' check (' ~ constraint.expression ~ ')') %}
    {% endif %}
  {% endfor %}
{% endmacro %}

{% macro alter_column_set_constraints(relation, column_dict) %}
  {{ return(adapter.dispatch('alter_column_set_constraints', 'dbt')(relation, column_dict)) }}
{% endmacro %}

{% macro spark__alter_column_set_constraints(relation, column_dict) %}
  {% for column in column_dict.values() %}
    {% for constraint in column['constraints'] if constraint.type == 'not_null' %}
      {% do dbt._alter(relation, 'change column ' ~ dbt._declared_name(column) ~ ' set not null ' ~ (constraint.expression or '')) %}
    {% endfor %}
  {% endfor %}
{% endmacro %}
