{{ config(materialized='table', dist='ALL', sort='id') }}
select * from {{ ref('base') }}
