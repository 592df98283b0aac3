{{ config(materialized='incremental', incremental_strategy='insert_overwrite', overwrite_columns=['id', 'name']) }}
select * from {{ ref('base') }}
