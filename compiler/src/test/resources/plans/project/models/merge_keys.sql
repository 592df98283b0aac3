{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', unique_key=['id', 'name'], incremental_predicates=['DBT_INTERNAL_DEST.id > 0']) }}
select * from {{ ref('base') }}
