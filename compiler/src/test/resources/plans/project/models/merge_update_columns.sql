{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', unique_key='id', merge_update_columns=['name', 'seen_at']) }}
select * from {{ ref('base') }}
