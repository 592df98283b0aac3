{{ config(materialized='table', file_format='delta', partition_by='name') }}
select * from {{ ref('base') }}
