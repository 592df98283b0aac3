{{ config(materialized='incremental', pre_hook=hooks('pre'), post_hook=hooks('post'), incremental_strategy='insert_overwrite', file_format='parquet', location_root='/mnt', partition_by=['name'], clustered_by=['id', 'seen_at'], buckets=4, options={'a': 'b', 'c': 1}, tblproperties={'k': 'v', 'l': true}) }}
select * from {{ ref('base') }}
