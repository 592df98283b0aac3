{% macro get_tables_by_prefix_sql(schema, prefix, exclude='', database=target.database) %}
  {% do return(adapter.dispatch('get_tables_by_prefix_sql', 'dbt_utils')(schema, prefix, exclude, database)) %}
{% endmacro %}

{% macro default__get_tables_by_prefix_sql(schema, prefix, exclude='', database=target.database) %}
  {% do return(dbt_utils.get_tables_by_pattern_sql(schema, prefix ~ '%', exclude, database)) %}
{% endmacro %}


{% macro get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {% do return(adapter.dispatch('get_tables_by_pattern_sql', 'dbt_utils')(schema_pattern, table_pattern, exclude, database)) %}
{% endmacro %}

{% macro default__get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {{ dbt_utils._tables_like(database ~ '.information_schema.tables', schema_pattern, table_pattern, exclude) }}
{% endmacro %}

{# Redshift lists Spectrum's tables apart. #}
{% macro redshift__get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {{ dbt_utils._tables_like('"' ~ database ~ '"."information_schema"."tables"', schema_pattern, table_pattern, exclude) }}
  union all
  select distinct schemaname as "table_schema", tablename as "table_name", 'external' as "table_type"
  from svv_external_tables
  where redshift_database_name = '{{ database }}'
    and {{ dbt_utils._names_like('schemaname', schema_pattern, table_pattern, exclude) }}
{% endmacro %}

{# BigQuery has one INFORMATION_SCHEMA for each dataset. #}
{% macro bigquery__get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {%- set datasets = dbt_utils._bigquery__get_matching_schemata(schema_pattern, database) if '%' in schema_pattern else [schema_pattern] %}
  {%- for dataset in datasets %}
  select distinct table_schema, table_name, {{ dbt_utils.get_table_types_sql() }}
  from {{ adapter.quote(database) }}.{{ dataset }}.INFORMATION_SCHEMA.TABLES
  where lower(table_name) like lower('{{ table_pattern }}')
    and lower(table_name) not like lower('{{ exclude }}')
  {{ 'union all' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro _bigquery__get_matching_schemata(schema_pattern, database) %}
  {% set query %}
    select schema_name
    from {{ adapter.quote(database) }}.INFORMATION_SCHEMA.SCHEMATA
    where lower(schema_name) like lower('{{ schema_pattern }}')
  {% endset %}
  {% do return(run_query(query).columns['schema_name'].values() if execute else []) %}
{% endmacro %}

{% macro _tables_like(catalog, schema_pattern, table_pattern, exclude) -%}
  select distinct
    table_schema as {{ adapter.quote('table_schema') }},
    table_name as {{ adapter.quote('table_name') }},
    {{ dbt_utils.get_table_types_sql() }}
  from {{ catalog }}
  where {{ dbt_utils._names_like('table_schema', schema_pattern, table_pattern, exclude) }}
{%- endmacro %}

{% macro _names_like(schema_column, schema_pattern, table_pattern, exclude) -%}
  {{ schema_column }} ilike '{{ schema_pattern }}'
    and table_name ilike '{{ table_pattern }}'
    and table_name not ilike '{{ exclude }}'
{%- endmacro %}


{# A select item that turns the catalog's table types into dbt's relation types. #}
{% macro get_table_types_sql() %}
  {% do return(adapter.dispatch('get_table_types_sql', 'dbt_utils')()) %}
{% endmacro %}

{% macro default__get_table_types_sql() %}
  {{ dbt_utils._relation_type({'BASE TABLE': 'table', 'EXTERNAL TABLE': 'external'}) }}
{% endmacro %}

{% macro postgres__get_table_types_sql() %}
  {{ dbt_utils._relation_type({'BASE TABLE': 'table', 'FOREIGN': 'external'}) }}
{% endmacro %}

{% macro databricks__get_table_types_sql() %}
  {{ dbt_utils._relation_type({'MANAGED': 'table', 'BASE TABLE': 'table'}) }}
{% endmacro %}

{% macro _relation_type(types) -%}
  case table_type
    {%- for listed_as, type in types.items() %}
    when '{{ listed_as }}' then '{{ type }}'
    {%- endfor %}
    when 'MATERIALIZED VIEW' then 'materializedview'
    else lower(table_type)
  end as {{ adapter.quote('table_type') }}
{%- endmacro %}
