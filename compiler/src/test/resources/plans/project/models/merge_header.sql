{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', unique_key='id', sql_header='set threads = 1;') }}
select * from {{ ref('base') }}
