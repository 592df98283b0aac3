{{ config(materialized='materialized_view', dist='id', sort=['id', 'name'], sort_type='interleaved', auto_refresh=true, backup=false, grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}, sql_header='set x = 1;') }}
select * from {{ ref('base') }}
