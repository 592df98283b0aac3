{{ config(materialized='incremental', unique_key=['id', 'name'], incremental_predicates=['1 = 1', '2 = 2']) }}
select * from {{ ref('base') }}
