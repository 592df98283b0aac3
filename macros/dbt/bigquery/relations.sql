{% macro bigquery__make_relation_with_suffix(base_relation, suffix, dstring) %}
  {{ return(dbt._with_suffix(base_relation, suffix, 1024, dstring)) }}
{% endmacro %}

{% macro bigquery__make_temp_relation(base_relation, suffix) %}
  {{ return(bigquery__make_relation_with_suffix(base_relation, suffix, dstring=true)) }}
{% endmacro %}

{% macro bigquery__make_intermediate_relation(base_relation, suffix) %}
  {{ return(bigquery__make_relation_with_suffix(base_relation, suffix, dstring=false)) }}
{% endmacro %}

{% macro bigquery__make_backup_relation(base_relation, backup_relation_type, suffix) %}
  {{ return(dbt.bigquery__make_intermediate_relation(base_relation, suffix).incorporate(type=backup_relation_type)) }}
{% endmacro %}

{# BigQuery answers these through its API, so they give values and not rows. #}

{% macro bigquery__list_schemas(database) %}
  {{ return(adapter.list_schemas(database)) }}
{% endmacro %}

{% macro bigquery__check_schema_exists(information_schema, schema) %}
  {{ return(adapter.check_schema_exists(information_schema.database, schema)) }}
{% endmacro %}

{% macro bigquery__list_relations_without_caching(schema_relation) %}
  {{ return(adapter.list_relations_without_caching(schema_relation)) }}
{% endmacro %}

{# The clock keeps BigQuery from answering out of its cache. #}
{% macro bigquery__get_empty_subquery_sql(select_sql, select_sql_header=none) -%}
{{ select_sql_header if select_sql_header is not none }}select * from (
    {{ select_sql }}
) as __dbt_sbq
where false and current_timestamp() = current_timestamp()
limit 0
{% endmacro %}

{# dbt makes some changes through BigQuery's API. A plan shows each as a comment. #}
{% macro _api(action) %}
  {% do dbt._send('-- API: ' ~ action) %}
{% endmacro %}

{% macro bigquery__drop_relation(relation) %}
  {% do dbt._api('delete ' ~ relation.render()) %}
  {% do adapter.cache_dropped(relation) %}
{% endmacro %}

{% macro bigquery__drop_schema(relation) %}
  {% do dbt._api('delete ' ~ relation.without_identifier()) %}
{% endmacro %}

{% macro bigquery__rename_relation(from_relation, to_relation) %}
  {% do dbt._refuse('adapter.rename_relation') %}
{% endmacro %}

{% macro _drop(kind, relation) -%}
  drop {{ kind }} if exists {{ relation.render() }}
{%- endmacro %}

{% macro bigquery__alter_relation_add_remove_columns(relation, add_columns, remove_columns) %}
  {% if remove_columns %}
    {% do dbt._alter(relation, dbt._column_changes(none, remove_columns) | join(', ')) %}
  {% endif %}
  {% do bigquery__create_columns(relation, add_columns) %}
{% endmacro %}

{% macro bigquery__create_columns(relation, columns) %}
  {% if columns %}
    {% do dbt._api('update the schema of ' ~ relation.render() ~ ', adding ' ~ dbt._column_list(columns)) %}
  {% endif %}
{% endmacro %}

{% macro bigquery__alter_column_type(relation, column_name, new_column_type) %}
  {% set recast -%}
select
    {%- for column in get_columns_in_relation(relation) %}
    {{ 'cast(' ~ column.quoted ~ ' as ' ~ new_column_type ~ ') as ' if column.column == column_name }}{{ column.quoted }}{{ ',' if not loop.last }}
    {%- endfor %}
from {{ relation }}
  {%- endset %}
  {% do dbt._send(create_table_as(false, relation, recast), 'alter_column_type') %}
{% endmacro %}

{% macro date_sharded_table(base_name) %}
  {{ return(base_name ~ '[DBT__PARTITION_DATE]') }}
{% endmacro %}

{% macro bigquery__get_grant_sql(relation, privilege, grantee) -%}
  grant `{{ privilege }}` on {{ relation.type }} {{ relation }} to "{{ grantee | join('", "') }}"
{%- endmacro %}

{% macro bigquery__get_revoke_sql(relation, privilege, grantee) -%}
  revoke `{{ privilege }}` on {{ relation.type }} {{ relation }} from "{{ grantee | join('", "') }}"
{%- endmacro %}

{% macro bigquery__persist_docs(relation, model, for_relation, for_columns) %}
  {% if for_relation and config.persist_relation_docs() and model.description %}
    {% do alter_relation_comment(relation, model.description) %}
  {% endif %}
  {% if for_columns and config.persist_column_docs() and model.columns %}
    {% do alter_column_comment(relation, model.columns) %}
  {% endif %}
{% endmacro %}

{% macro bigquery__alter_relation_comment(relation, relation_comment) %}
  {% if not adapter.behavior.bigquery_noop_alter_relation_comment.no_warn %}
    {% do dbt._api('update the description of ' ~ relation.render()) %}
  {% endif %}
{% endmacro %}

{% macro bigquery__alter_column_comment(relation, column_dict) %}
  {% do dbt._api('update the schema of ' ~ relation.render() ~ ', describing its columns') %}
{% endmacro %}
