{{ config(materialized='incremental', incremental_strategy='merge', file_format='hudi', unique_key='id') }}
select * from {{ ref('base') }}
