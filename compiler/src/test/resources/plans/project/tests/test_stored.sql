{{ config(store_failures=true, limit=7, fail_calc='count(id)', error_if='> 3', sql_header='set threads = 1;') }}
select * from {{ ref('base') }}
