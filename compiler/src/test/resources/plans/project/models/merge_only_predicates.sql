{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta', incremental_predicates=['1 = 1']) }}
select * from {{ ref('base') }}
