{{ config(materialized='incremental', incremental_strategy='merge', merge_on_using_columns=['id'], incremental_predicates=['1 = 1']) }}
select * from {{ ref('base') }}
