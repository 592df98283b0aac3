{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'copy_partitions': true}, partitions=["'2024-01-01'"]) }}
select * from {{ ref('base') }}
