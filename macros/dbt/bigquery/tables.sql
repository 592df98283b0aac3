{# The CREATE statements. #}

{% macro bigquery__create_table_as(temporary, relation, compiled_code, language='sql') -%}
{% do dbt._require_sql(language) -%}
{% do adapter.build_catalog_relation(model) -%}
{% set partitioning = dbt._partitioning() -%}
{% set is_by_ingestion = partitioning and partitioning.time_ingestion_partitioning -%}
{{ dbt._sql_header() }}
create or replace table {{ relation }}
{%- if is_by_ingestion %} ({{ dbt._column_definitions(dbt._stored_columns(partitioning, compiled_code)) | join(', ') }})
{%- elif dbt._has_contract() %} {{ dbt._contracted_columns(compiled_code) }}{% set compiled_code = get_select_subquery(compiled_code) %}
{%- endif %}
{{ partition_by(partitioning) ~ cluster_by(config.get('cluster_by')) ~ bigquery_table_options(config, model, temporary) }}
{%- if not is_by_ingestion %}
as (
{{ compiled_code }}
);
{%- endif %}
{% endmacro %}

{% macro bigquery__create_view_as(relation, sql) -%}
{% do dbt._check_contract(sql) -%}
{{ dbt._sql_header() }}
create or replace view {{ relation }}
{{ bigquery_view_options(config, model) }}
as {{ sql }}
;
{% endmacro %}

{% macro bigquery__get_create_materialized_view_as_sql(relation, sql) -%}
{% if config.get('hours_to_expiration') is not none -%}
  {% do dbt._refuse('hours_to_expiration for a materialized view') -%}
{% endif -%}
{% set is_refreshed = config.get('enable_refresh', true) -%}
{% set minutes = config.get('refresh_interval_minutes') -%}
{% set options = {
  'enable_refresh': is_refreshed,
  'refresh_interval_minutes': minutes | float if is_refreshed and minutes is not none else 30,
  'max_staleness': config.get('max_staleness') if is_refreshed else none,
  'kms_key_name': "'" ~ config.get('kms_key_name') ~ "'" if config.get('kms_key_name') else none,
  'labels': (config.get('labels') or {}).items() | list,
  'tags': (config.get('resource_tags') or {}).items() | list,
} -%}
create materialized view if not exists {{ relation }}
{{ partition_by(dbt._partitioning()) ~ cluster_by(config.get('cluster_by')) ~ bigquery_options(dict(options.items() | rejectattr(1, 'none'))) }}
as {{ sql }}
{% endmacro %}

{% macro bigquery__refresh_materialized_view(relation) -%}
  call bq.refresh_materialized_view('{{ relation.database }}.{{ relation.schema }}.{{ relation.identifier }}')
{%- endmacro %}

{% macro _partitioning() %}
  {{ return(adapter.parse_partition_by(config.get('partition_by'))) }}
{% endmacro %}

{% macro partition_by(partition_config) -%}
  {% if partition_config is none -%}
  {% elif partition_config.data_type == 'int64' -%}
    {% set bounds = partition_config.range -%}
    partition by range_bucket({{ partition_config.field }}, generate_array({{ bounds.start }}, {{ bounds.end }}, {{ bounds.interval }}))
{% elif partition_config.data_type in ['date', 'timestamp', 'datetime'] -%}
    partition by {{ partition_config.render() }}
{% else -%}
    {% do exceptions.raise_compiler_error("A table cannot be partitioned by the data_type '" ~ partition_config.data_type ~ "'") -%}
  {% endif -%}
{% endmacro %}

{% macro cluster_by(raw_cluster_by) -%}
  {% if raw_cluster_by -%}
    cluster by {{ dbt._as_list(raw_cluster_by) | join(', ') }}
{% endif -%}
{% endmacro %}

{% macro bigquery_options(opts) -%}
  options({% for name, value in opts.items() %}{{ name }}={{ value }}{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro bigquery_table_options(config, node, temporary) -%}
  {{ bigquery_options(adapter.get_table_options(config, node, temporary)) }}
{%- endmacro %}

{% macro bigquery_view_options(config, node) -%}
  {{ bigquery_options(adapter.get_view_options(config, node)) }}
{%- endmacro %}

{# Partitioned by ingestion time, a table keeps the partitioning column as a pseudo-column. #}
{% macro _stored_columns(partitioning, sql) %}
  {{ return(partitioning.reject_partition_field_column(adapter.get_columns_in_select_sql(get_empty_subquery_sql(sql)))) }}
{% endmacro %}

{# A contract names the fields of a struct as `column.field`. #}

{% macro bigquery__get_empty_schema_sql(columns) %}
  {{ return(dbt.default__get_empty_schema_sql(adapter.nest_column_data_types(columns))) }}
{% endmacro %}

{% macro bigquery__get_column_names() -%}
  {% for column in adapter.nest_column_data_types(model['columns']).values() -%}
    {% set name = dbt._declared_name(column) -%}
    {% set value = adapter.in_field_order(name, column['data_type']) -%}
    {{ value }}{{ ' as ' ~ name if value != name }}{{ ', ' if not loop.last }}
  {%- endfor %}
{%- endmacro %}
