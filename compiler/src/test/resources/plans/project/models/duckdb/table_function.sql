{{ config(materialized='table_function', parameters=['a', 'b'], pre_hook=hooks('pre'), post_hook=hooks('post'), persist_docs={'relation': true, 'columns': true}, sql_header='set threads = 1;') }}
select * from {{ ref('base') }}
