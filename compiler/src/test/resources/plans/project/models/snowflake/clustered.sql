{{ config(materialized='incremental', cluster_by=['id', 'name'], automatic_clustering=true, transient=false, copy_grants=true) }}
select * from {{ ref('base') }}
