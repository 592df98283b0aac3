{{ config(materialized='table', query_tag='etl') }}
select * from {{ ref('base') }}
