{{ config(materialized='view', query_tag='etl') }}
select * from {{ ref('base') }}
