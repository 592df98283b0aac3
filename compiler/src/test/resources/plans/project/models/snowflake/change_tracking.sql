{{ config(materialized='incremental', change_tracking=true, persist_docs={'relation': true, 'columns': true}, pre_hook=hooks('pre'), post_hook=hooks('post'), automatic_clustering=true, partition_by='id') }}
select * from {{ ref('base') }}
