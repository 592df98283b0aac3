{{ config(materialized='incremental', table_properties="/* with (a = 1) */") }}
select * from {{ ref('base') }}
