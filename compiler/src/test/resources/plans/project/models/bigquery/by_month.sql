{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'data_type': 'date', 'granularity': 'month'}) }}
select id, date(seen_at) as day from {{ ref('base') }}
