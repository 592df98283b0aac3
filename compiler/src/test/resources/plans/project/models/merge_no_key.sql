{{ config(materialized='incremental', incremental_strategy='merge', file_format='delta') }}
select * from {{ ref('base') }}
