{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}, on_schema_change='fail') }}
select * from {{ ref('base') }} {% if is_incremental() %}where seen_at > _dbt_max_partition{% endif %}
