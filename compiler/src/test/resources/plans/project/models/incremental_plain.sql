{{ config(materialized='incremental') }}
select * from {{ ref('base') }}
