{{ config(materialized='incremental', contract={'enforced': true}, on_schema_change='fail', file_format='delta') }}
select * from {{ ref('base') }}
