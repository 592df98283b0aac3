{{ config(materialized='incremental', incremental_strategy='merge', unique_key=['id', 'region'], on_schema_change='append_new_columns') }}
select * from {{ source('raw', 'h002') }}
