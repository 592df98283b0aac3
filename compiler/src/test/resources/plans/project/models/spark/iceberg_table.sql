{{ config(materialized='table', file_format='iceberg') }}
select * from {{ ref('base') }}
