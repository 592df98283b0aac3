{{ config(store_failures_as='view') }}
select * from {{ ref('base') }}
