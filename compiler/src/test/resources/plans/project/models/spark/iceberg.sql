{{ config(materialized='incremental', incremental_strategy='insert_overwrite', file_format='iceberg', partition_by='name') }}
select * from {{ ref('base') }}
