{% materialization table, adapter='duckdb' %}
  {{ return(dbt.materialization_table_default()) }}
{% endmaterialization %}

{% materialization view, adapter='duckdb' %}
  {{ return(dbt.materialization_view_default()) }}
{% endmaterialization %}

{% materialization incremental, adapter='duckdb' %}
  {{ return(dbt.materialization_incremental_default()) }}
{% endmaterialization %}

{% materialization table_function, adapter='duckdb' %}
  {% do dbt._run_all_pre_hooks() %}
  {% call statement('main') -%}
create or replace function {{ this }}({{ dbt._as_list(config.get('parameters')) | join(', ') }}) as table (
{{ sql }}
);
  {%- endcall %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% call dbt._commit() %}{% endcall %}
  {{ return({'relations': [this]}) }}
{% endmaterialization %}

{% materialization external, adapter='duckdb' %}
  {% do dbt._refuse('the external materialization') %}
{% endmaterialization %}

{# Only a DuckLake is partitioned or sorted: on a DuckDB file, dbt ignores these configs. #}
{% macro _enter_node() %}
  {% for name in ['partitioned_by', 'sorted_by', 'partition_by', 'sort_by'] if config.get(name) %}
    {% set is_attached = name in ['partitioned_by', 'sorted_by'] and model.database != target.database %}
    {% if is_attached or target.path.startswith(('ducklake:', 'md:', 'motherduck:')) %}
      {% do dbt._refuse(name ~ ' for what may be a DuckLake') %}
    {% endif %}
  {% endfor %}
{% endmacro %}

{# dbt opens no transaction on DuckDB until a statement asks for one. #}
{% macro _leave_transaction() %}
{% endmacro %}

{% macro _table_sql(temporary, relation) %}
  {{ return(create_table_as(temporary, relation, sql)) }}
{% endmacro %}

{# DuckDB renames no table that has an index or a foreign key. #}
{% macro _rebuild_table(work) %}
  {% set swaps = not has_foreign_key_constraints() %}
  {% if swaps %}
    {% do dbt._send(dbt._table_sql(false, work.intermediate), 'main') %}
    {% do drop_indexes_on_relation(work.existing) %}
    {% do dbt._swap(work) %}
  {% else %}
    {% do drop_indexes_on_relation(work.existing) %}
    {% do drop_relation_if_exists(work.existing) %}
    {% do dbt._send(dbt._table_sql(false, work.target), 'main') %}
  {% endif %}
  {% do create_indexes(work.target) %}
  {{ return(swaps) }}
{% endmacro %}

{% macro has_foreign_key_constraints(relation=none) %}
  {% set constraints = model['columns'].values() | map(attribute='constraints') | sum(start=model['constraints']) %}
  {{ return(dbt._has_contract() and 'foreign_key' in constraints | map(attribute='type') | list) }}
{% endmacro %}

{% macro duckdb__create_table_as(temporary, relation, compiled_code, language='sql') %}
{%- do dbt._require_sql(language) %}
{%- set properties = '' if temporary else config.get('table_properties') or '' %}
{%- if properties is not string %}
  {%- do exceptions.raise_compiler_error('table_properties is the text of the options of CREATE TABLE, not ' ~ properties) %}
{%- endif %}
{%- set name = relation.include(database=not temporary, schema=not temporary) -%}
{{ dbt._sql_header() }}
{% if dbt._has_contract() and not temporary -%}
{{ dbt._create_then_insert('create table', name, compiled_code, properties) }}
{%- else -%}
create {{ 'temporary ' if temporary }}table {{ name }} {{ properties ~ ' ' if properties }}as (
{{ compiled_code }}
);
{%- endif %}
{% endmacro %}

{% macro get_column_names() %}
  {{ return(dbt.default__get_column_names()) }}
{% endmacro %}

{% macro duckdb__get_create_index_sql(relation, index_dict) -%}
{% set index = adapter.parse_index(index_dict) -%}
create {{ 'unique ' if index.unique }}index "{{ index.render(relation) }}"
on {{ relation }} ({{ index.columns | join(', ') }});
{%- endmacro %}

{# A table has the indexes that its first run gave it. #}
{% macro drop_indexes_on_relation(relation) %}
  {% for index in config.get('indexes') or [] if relation and relation.is_table %}
    {% set name = adapter.parse_index(index).render(this) %}
    {% do dbt._send('drop index ' ~ relation.incorporate(path={'identifier': name}).quote(identifier=true), auto_begin=false) %}
  {% endfor %}
{% endmacro %}

{# DuckDB drops and retypes no column of a table that has an index. #}
{% macro duckdb__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {% set rewrites = on_schema_change == 'sync_all_columns'
                    and (schema_changes_dict['target_not_in_source'] or schema_changes_dict['new_target_types']) %}
  {% if rewrites %}
    {% do drop_indexes_on_relation(target_relation) %}
  {% endif %}
  {% do dbt.default__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {% if rewrites %}
    {% do create_indexes(this) %}
  {% endif %}
{% endmacro %}

{% macro duckdb__apply_grants(relation, grant_config, should_revoke=True) %}
  {% if grant_config %}
    {% do exceptions.warn('DuckDB has no grants, so the grants config does nothing') %}
  {% endif %}
{% endmacro %}

{% macro duckdb__snapshot_merge_sql(target, source, insert_cols) -%}
  {{ dbt._update_then_insert(target, source, insert_cols, alias='DBT_INTERNAL_TARGET') }}
{%- endmacro %}

{% macro duckdb__post_snapshot(temporary_relation) %}
  {% do drop_relation(temporary_relation) %}
{% endmacro %}

{% macro duckdb__snapshot_get_time() -%}
  {{ current_timestamp() }}::timestamp
{%- endmacro %}
