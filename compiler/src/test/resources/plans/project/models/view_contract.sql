{{ config(materialized='view', contract={'enforced': true}) }}
select * from {{ ref('base') }}
