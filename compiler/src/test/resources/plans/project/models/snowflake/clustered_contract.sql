{{ config(materialized='table', cluster_by='id', contract={'enforced': true}, copy_grants=true, row_access_policy='p on (id)', table_tag="t = 'v'") }}
select * from {{ ref('base') }}
