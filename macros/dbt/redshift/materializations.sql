{% materialization table, adapter='redshift' %}
  {{ return(dbt.materialization_table_default()) }}
{% endmaterialization %}

{% materialization view, adapter='redshift' %}
  {{ return(dbt.materialization_view_default()) }}
{% endmaterialization %}

{# Redshift cannot rename a materialized view. #}
{% macro _set_aside(existing, backup) %}
  {% do adapter.drop_relation(existing) if existing.is_materialized_view else adapter.rename_relation(existing, backup) %}
{% endmacro %}

{% macro _enter_node() %}
  {% do dbt._use_query_group(config) %}
{% endmacro %}

{% macro _leave_node() %}
  {% do dbt._use_query_group(target) %}
{% endmacro %}

{# Only a node whose group is not the profile's changes the session. #}
{% macro _use_query_group(settings) %}
  {% if config.get('query_group') and config.get('query_group') != target.get('query_group') %}
    {% set group = settings.get('query_group') %}
    {% do dbt._send("set query_group to '" ~ group ~ "'" if group else 'reset query_group', auto_begin=false) %}
  {% endif %}
{% endmacro %}

{% macro dist(dist) -%}
  {% set key = dist.strip().lower() if dist else 'auto' -%}
  {% if key in ['all', 'even'] %} diststyle {{ key }} {% elif key != 'auto' %} diststyle key distkey ({{ key }}) {% endif %}
{%- endmacro %}

{% macro sort(sort_type, sort) -%}
  {% if sort %} {{ sort_type or 'compound' }} sortkey({{ dbt._as_list(sort) | join(', ') }}) {% endif %}
{%- endmacro %}

{% macro redshift__create_table_as(temporary, relation, sql) %}
{%- set sort_type = config.get('sort_type') %}
{%- if sort_type not in [none, 'compound', 'interleaved'] %}
  {%- do exceptions.raise_compiler_error("sort_type is 'compound' or 'interleaved', not '" ~ sort_type ~ "'") %}
{%- endif %}
{%- set create = 'create ' ~ ('temporary ' if temporary else '') ~ 'table' %}
{%- set name = relation.include(database=not temporary, schema=not temporary) %}
{%- set options = (' backup no' if config.get('backup') == false else '') ~ dist(config.get('dist')) ~ sort(sort_type, config.get('sort')) -%}
{{ dbt._sql_header() }}
{% if dbt._has_contract() -%}
{{ dbt._create_then_insert(create, name, sql, options, names_columns=false) }}
{%- else -%}
{{ create }} {{ name }}{{ options }} as (
{{ sql }}
);
{%- endif %}
{% endmacro %}

{% macro redshift__create_view_as(relation, sql) %}
{%- do dbt._check_contract(sql) -%}
{{ dbt._sql_header() }}
create view {{ relation }} as (
{{ sql }}
){{ ' with no schema binding' if not config.get('bind', default=true) }};
{% endmacro %}

{% macro redshift__get_create_materialized_view_as_sql(relation, sql) -%}
{% set distribution = config.get('dist') or 'even' -%}
create materialized view {{ relation }}
backup {{ 'no' if config.get('backup') == false else 'yes' }}
{{ 'diststyle auto' if distribution | lower == 'auto' else dist(distribution) | trim }}
{% if config.get('sort') %}sortkey ({{ dbt._as_list(config.get('sort')) | join(', ') }}){% endif %}
auto refresh {{ 'yes' if config.get('auto_refresh') else 'no' }}
as (
{{ sql }}
)
{%- endmacro %}

{% macro redshift__get_create_index_sql(relation, index_dict) %}
  {% do exceptions.raise_compiler_error('Redshift has no indexes: use dist and sort') %}
{% endmacro %}

{% macro redshift__alter_relation_add_remove_columns(relation, add_columns, remove_columns) %}
  {% do dbt._alter_columns_singly(relation, add_columns, remove_columns) %}
{% endmacro %}

{# Outside a transaction, Redshift can change the size of a string in place. #}
{% macro redshift__alter_column_type(relation, column_name, new_column_type) %}
  {% if adapter.behavior.redshift_skip_autocommit_transaction_statements.no_warn
        and new_column_type.lower().startswith(('varchar', 'character varying', 'varbyte')) %}
    {% do dbt._alter(relation, 'alter column ' ~ adapter.quote(column_name) ~ ' type ' ~ new_column_type) %}
  {% else %}
    {% do dbt.default__alter_column_type(relation, column_name, new_column_type) %}
  {% endif %}
{% endmacro %}

{% macro _drop(kind, relation) -%}
  drop {{ kind }} if exists {{ relation.render() }}{{ ' cascade' if not target.get('drop_without_cascade') }}
{%- endmacro %}

{# A late-binding view takes no comments on its columns. #}
{% macro redshift__persist_docs(relation, model, for_relation, for_columns) %}
  {% set is_late_binding = relation.is_view and config.get('bind') == false %}
  {% do dbt.default__persist_docs(relation, model, for_relation, for_columns and not is_late_binding) %}
{% endmacro %}

{% macro redshift__alter_relation_comment(relation, comment) %}
  {{ return(dbt.default__alter_relation_comment(relation.incorporate(type='view') if relation.is_materialized_view else relation, comment)) }}
{% endmacro %}

{% macro escape_comment(comment) -%}
  {{ dbt._dollar_quoted(comment) }}
{%- endmacro %}

{% macro _comment_literal(comment, owner) %}
  {{ return(postgres_escape_comment(comment) if owner == 'column' else escape_comment(comment)) }}
{% endmacro %}

{% macro redshift__get_grant_sql(relation, privilege, grantees) %}
  {% set named = [] %}
  {% for grantee in grantees %}
    {% set kind, _, name = grantee.partition(':') %}
    {% set keyword = {'user': '', 'group': 'group ', 'role': 'role '}.get(kind) %}
    {% do named.append(keyword ~ name if name and keyword is not none and adapter.behavior.redshift_grants_extended.no_warn else grantee) %}
  {% endfor %}
  {{ return(dbt.default__get_grant_sql(relation, privilege, named)) }}
{% endmacro %}

{% macro redshift__snapshot_get_time() -%}
  {{ current_timestamp() }}::timestamp
{%- endmacro %}

{% macro redshift__snapshot_string_as_time(timestamp) -%}
  {{ dbt.default__snapshot_string_as_time(timestamp) }}
{%- endmacro %}

{% macro redshift__get_batch_size() %}
  {{ return(500) }}
{% endmacro %}
