{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key=['id', 'region'], on_schema_change='append_new_columns') }}
select * from {{ source('raw', 'h003') }}
