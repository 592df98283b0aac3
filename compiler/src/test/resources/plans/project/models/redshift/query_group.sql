{{ config(materialized='table', query_group='etl') }}
select * from {{ ref('base') }}
