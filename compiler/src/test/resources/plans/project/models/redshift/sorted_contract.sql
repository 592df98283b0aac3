{{ config(materialized='table', dist='id', sort='id', backup=false, contract={'enforced': true}) }}
select * from {{ ref('base') }}
