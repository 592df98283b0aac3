{{ config(materialized='view', bind=false, persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
