{{ config(materialized='incremental', sql_header='set x = 1;', incremental_strategy='insert_overwrite', enabled=target.type in ['snowflake', 'spark']) }}
select * from {{ ref('base') }}
