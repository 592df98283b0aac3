{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'time_ingestion_partitioning': true}, sql_header='set x = 1;') }}
select * from {{ ref('base') }} {% if is_incremental() %}where seen_at > _dbt_max_partition{% endif %}
