{{ config(materialized='view', secure=true, copy_grants=true, row_access_policy='p on (id)', table_tag="t = 'v'", persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
