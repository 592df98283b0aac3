{{ config(materialized='incremental', unique_key='id', partition_by={'field': 'day'}, cluster_by='id', require_partition_filter=true, partition_expiration_days=3, labels={'a': 'b'}, on_schema_change='fail') }}
select id, date(seen_at) as day from {{ ref('base') }}
