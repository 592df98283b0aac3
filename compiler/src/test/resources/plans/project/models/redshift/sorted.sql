{{ config(materialized='incremental', dist='id', sort=['id', 'name'], sort_type='interleaved', backup=false) }}
select * from {{ ref('base') }}
