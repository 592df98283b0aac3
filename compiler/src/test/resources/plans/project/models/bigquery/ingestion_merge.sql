{{ config(materialized='incremental', unique_key='id', on_schema_change='append_new_columns', partition_by={'field': 'seen_at', 'data_type': 'date', 'time_ingestion_partitioning': true}, sql_header='set x = 1;') }}
select * from {{ ref('base') }} {% if is_incremental() %}where seen_at > _dbt_max_partition{% endif %}
