{{ config(materialized='dynamic_table', target_lag='downstream', snowflake_warehouse='big', refresh_mode='full', initialize='on_schedule', cluster_by=['id'], pre_hook=hooks('pre'), post_hook=hooks('post'), grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
