{{ config(materialized='table', dist='auto', sort='auto') }}
select * from {{ ref('base') }}
