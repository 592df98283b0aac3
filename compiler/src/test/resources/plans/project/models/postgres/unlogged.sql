{{ config(materialized='incremental', unlogged=true, indexes=[{'columns': ['id'], 'type': 'hash'}]) }}
select * from {{ ref('base') }}
