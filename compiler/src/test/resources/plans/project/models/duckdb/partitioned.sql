{{ config(materialized='table', partitioned_by='id', sorted_by='id') }}
select * from {{ ref('base') }}
