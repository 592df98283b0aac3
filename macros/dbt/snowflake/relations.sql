{% macro snowflake__list_relations_without_caching(schema_relation, max_iter=10000, max_results_per_iter=10000) %}
  {% do dbt._refuse('the rows of SHOW OBJECTS (use adapter.list_relations_without_caching)') %}
{% endmacro %}

{% macro snowflake_dml_explicit_transaction(dml) %}
begin;
{{ dml | trim }}
;
commit;
{% endmacro %}

{% macro snowflake__truncate_relation(relation) %}
  {% do dbt._send(snowflake_dml_explicit_transaction('truncate table ' ~ relation.render()), 'truncate_relation') %}
{% endmacro %}

{% macro snowflake__rename_relation(from_relation, to_relation) %}
  {% do dbt._send('alter table ' ~ from_relation.render() ~ ' rename to ' ~ to_relation.render(), 'rename_relation') %}
{% endmacro %}

{% macro snowflake__get_drop_sql(relation) %}
  {{ return('drop dynamic table if exists ' ~ relation if relation.type == 'dynamic_table' else dbt.default__get_drop_sql(relation)) }}
{% endmacro %}

{% macro snowflake__alter_column_type(relation, column_name, new_column_type) %}
  {% do dbt._alter(relation, 'alter ' ~ adapter.quote(column_name) ~ ' set data type ' ~ new_column_type) %}
{% endmacro %}

{% macro snowflake__alter_relation_add_remove_columns(relation, add_columns, remove_columns) %}
  {% if add_columns %}
    {% do dbt._alter(relation, 'add column ' ~ dbt._column_definitions(add_columns) | join(', ')) %}
  {% endif %}
  {% if remove_columns %}
    {% do dbt._alter(relation, 'drop column ' ~ dbt._column_list(remove_columns)) %}
  {% endif %}
{% endmacro %}

{% macro snowflake__create_table_as(temporary, relation, compiled_code, language='sql') %}
  {% do dbt._require_sql(language) %}
  {% set create = snowflake__create_table_temporary_sql if temporary else snowflake__create_table_info_schema_sql %}
  {{ return(create(relation, compiled_code)) }}
{% endmacro %}

{% macro snowflake__create_table_temporary_sql(relation, compiled_code) %}
  {{ return(dbt._bare_table_sql('temporary', relation, compiled_code)) }}
{% endmacro %}

{% macro snowflake__create_table_transient_sql(relation, compiled_code) %}
  {{ return(dbt._bare_table_sql('transient', relation, compiled_code)) }}
{% endmacro %}

{% macro _bare_table_sql(kind, relation, sql) -%}
{{ dbt._sql_header() }}
create or replace {{ kind }} table {{ relation }} as (
{{ sql }}
);
{% endmacro %}

{% macro snowflake__create_table_info_schema_sql(relation, compiled_code) -%}
{% set storage = adapter.build_catalog_relation(model) -%}
{% set sql = get_select_subquery(compiled_code) if dbt._has_contract() else compiled_code -%}
{{ dbt._sql_header() }}
create or replace {{ 'transient ' if storage.is_transient }}table {{ relation }}
{%- if dbt._has_contract() %} {{ dbt._contracted_columns(compiled_code) }}{% endif %}
{{- ' copy grants' if config.get('copy_grants') }}
{{- ' copy tags' if config.get('copy_tags') }}
{{- dbt._governance() }}
{{- ' change_tracking = ' ~ config.get('change_tracking') if config.get('change_tracking') is not none }} as (
{%- if storage.cluster_by %}
select * from (
{{ sql }}
) order by ({{ storage.cluster_by }})
);
alter table {{ relation }} cluster by ({{ storage.cluster_by }});
{% if storage.automatic_clustering %}alter table {{ relation }} resume recluster;{% endif %}
{%- else %}
{{ sql }}
);
{%- endif %}
{% endmacro %}

{% macro _governance() -%}
  {{ optional('with row access policy', config.get('row_access_policy'), equals_char='') -}}
  {{ optional('with tag', config.get('table_tag'), '(', equals_char='') }}
{%- endmacro %}

{# A clause that is left out when it has no value. #}
{% macro optional(name, value, quote_char='', equals_char='= ') -%}
  {% if value is not none %} {{ name }} {{ equals_char }}{{ quote_char }}{{ value }}{{ ')' if quote_char == '(' else quote_char }}{% endif %}
{%- endmacro %}

{% macro snowflake__create_view_as(relation, sql) %}
  {{ return(snowflake__create_view_as_with_temp_flag(relation, sql)) }}
{% endmacro %}

{% macro snowflake__create_view_as_with_temp_flag(relation, sql, is_temporary=False) -%}
{% do dbt._check_contract(sql) -%}
{{ dbt._sql_header() }}
create or replace {{ 'secure ' if config.get('secure') }}{{ 'temporary ' if is_temporary }}view {{ relation }}
{%- if config.persist_column_docs() %} {{ get_persist_docs_column_list(model.columns, get_columns_in_query(sql)) }}{% endif %}
{{- ' copy grants' if config.get('copy_grants') }}
{{- dbt._governance() }} as (
{{ sql }}
);
{% endmacro %}

{% macro snowflake__copy_grants() %}
  {{ return(config.get('copy_grants', false)) }}
{% endmacro %}

{% macro snowflake__support_multiple_grantees_per_dcl_statement() %}
  {{ return(false) }}
{% endmacro %}

{% macro snowflake__alter_relation_comment(relation, relation_comment) -%}
  comment on {{ relation.type | replace('_', ' ') }} {{ relation.render() }} is {{ dbt._comment_literal(relation_comment) }};
{%- endmacro %}

{% macro snowflake__alter_column_comment(relation, column_dict) -%}
alter {{ 'view' if relation.is_view else 'table' }} {{ relation.render() }} alter
{%- for column in adapter.get_columns_in_relation(relation) %}
    {{ get_column_comment_sql(column.name, column_dict) }}{{ ';' if loop.last else ',' }}
{%- endfor %}
{% endmacro %}

{% macro get_column_comment_sql(column_name, column_dict) -%}
  {% set described = [column_name | upper, column_name | lower, column_name] | select('in', column_dict) | list -%}
  {{ adapter.quote(column_name) }} comment {{ dbt._comment_literal(column_dict[described[0]]['description'] if described else '') }}
{%- endmacro %}

{% macro _comment_literal(comment) -%}
  $${{ comment | replace('$', '[$]') }}$$
{%- endmacro %}
