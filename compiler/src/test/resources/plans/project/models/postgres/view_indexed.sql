{{ config(materialized='materialized_view', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['id', 'name']}], grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
