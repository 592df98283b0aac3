{{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'time_ingestion_partitioning': true}) }}
select * from {{ ref('base') }}
