{{ config(materialized='table', contract={'enforced': true}, file_format='delta') }}
select * from {{ ref('base') }}
