{{ config(materialized='table', sql_header='set threads = 1;', pre_hook=hooks('pre'), post_hook=hooks('post'), grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}, file_format='delta') }}
select * from {{ ref('base') }}
