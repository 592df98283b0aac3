{{ config(materialized='incremental', query_tag='etl', snowflake_warehouse='big', tmp_relation_type='table', copy_tags=true) }}
select * from {{ ref('base') }}
