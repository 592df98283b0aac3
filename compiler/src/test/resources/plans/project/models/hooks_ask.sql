{{ config(materialized='incremental', pre_hook=asks('pre'), post_hook=asks('post')) }}
select * from {{ ref('base') }}
