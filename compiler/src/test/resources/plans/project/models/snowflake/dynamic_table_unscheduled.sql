{{ config(materialized='dynamic_table', snowflake_warehouse='small') }}
select * from {{ ref('base') }}
