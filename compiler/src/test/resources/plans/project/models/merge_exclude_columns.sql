{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', unique_key='id', merge_exclude_columns=['NAME']) }}
select * from {{ ref('base') }}
