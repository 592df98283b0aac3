{{ config(materialized='incremental', tmp_relation_type='transient') }}
select * from {{ ref('base') }}
