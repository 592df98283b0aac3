{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}, partitions=["timestamp('2024-01-01')", 'current_timestamp'], sql_header='set x = 1;') }}
select * from {{ ref('base') }}
