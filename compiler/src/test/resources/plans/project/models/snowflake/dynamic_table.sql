{{ config(materialized='dynamic_table', target_lag='1 minute', snowflake_warehouse='big') }}
select * from {{ ref('base') }}
