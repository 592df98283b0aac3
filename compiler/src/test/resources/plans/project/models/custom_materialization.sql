{{ config(materialized='append_once', unique_key='id', pre_hook=hooks('pre'), post_hook=hooks('post')) }}
select * from {{ ref('base') }}
