{{ config(materialized='materialized_view', dist='all', sort='id') }}
select * from {{ ref('base') }}
