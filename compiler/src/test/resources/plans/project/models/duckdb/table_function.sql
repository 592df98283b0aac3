{{ config(materialized='table_function', parameters=['a', 'b'], pre_hook=hooks('pre'), post_hook=hooks('post'), sql_header='set threads = 1;') }}
select * from {{ ref('base') }}
