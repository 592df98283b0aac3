{% macro deduplicate(relation, partition_by, order_by) %}
  {% do return(adapter.dispatch('deduplicate', 'dbt_utils')(relation, partition_by, order_by)) %}
{% endmacro %}

{# The natural join leaves `rn` out without knowing the columns. It also drops rows that hold a NULL, as dbt_utils does. #}
{% macro default__deduplicate(relation, partition_by, order_by) -%}
  with row_numbered as (
    select _inner.*, {{ dbt_utils._row_number(partition_by, order_by) }} as rn
    from {{ relation }} as _inner
  )
  select distinct data.*
  from {{ relation }} as data
  natural join row_numbered
  where row_numbered.rn = 1
{%- endmacro %}

{% macro postgres__deduplicate(relation, partition_by, order_by) -%}
  select distinct on ({{ partition_by }}) *
  from {{ relation }}
  order by {{ partition_by }}, {{ order_by }}
{%- endmacro %}

{# Redshift wants an alias on a table that QUALIFY follows. #}
{% macro redshift__deduplicate(relation, partition_by, order_by) -%}
  {{ dbt_utils._qualify_first(relation ~ ' as tt', partition_by, order_by) }}
{%- endmacro %}

{% macro snowflake__deduplicate(relation, partition_by, order_by) -%}
  {{ dbt_utils._qualify_first(relation, partition_by, order_by) }}
{%- endmacro %}

{% macro databricks__deduplicate(relation, partition_by, order_by) -%}
  {{ dbt_utils._qualify_first(relation, partition_by, order_by) }}
{%- endmacro %}

{% macro bigquery__deduplicate(relation, partition_by, order_by) -%}
  select unique.*
  from (
    select array_agg(original order by {{ order_by }} limit 1)[offset(0)] unique
    from {{ relation }} original
    group by {{ partition_by }}
  )
{%- endmacro %}

{% macro _qualify_first(relation, partition_by, order_by) -%}
  select *
  from {{ relation }}
  qualify {{ dbt_utils._row_number(partition_by, order_by) }} = 1
{%- endmacro %}

{% macro _row_number(partition_by, order_by) -%}
  row_number() over (partition by {{ partition_by }} order by {{ order_by }})
{%- endmacro %}
