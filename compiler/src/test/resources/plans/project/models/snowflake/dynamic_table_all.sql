{{ config(materialized='dynamic_table', target_lag='1 minute', snowflake_warehouse='small', snowflake_initialization_warehouse='first', refresh_warehouse='fresh', immutable_where='id < 1', transient=true, row_access_policy='p on (id)', table_tag="t = 'v'", copy_grants=true, cluster_by='id', sql_header='set x = 1;') }}
select * from {{ ref('base') }}
