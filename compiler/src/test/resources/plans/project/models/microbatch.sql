{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen_at', batch_size='day', begin='2026-01-14', unique_key='id' if target.type == 'postgres' else none, partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'granularity': 'day'} if target.type == 'bigquery' else 'seen_at' if target.type == 'spark' else none) }}
select * from {{ ref('base') }}
