{{ config(materialized='incremental', incremental_strategy='merge', merge_on_using_columns=['id', 'name']) }}
select * from {{ ref('base') }}
