{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', unique_key='id', predicates=['DBT_INTERNAL_DEST.id > 0', '2 = 2']) }}
select * from {{ ref('base') }}
