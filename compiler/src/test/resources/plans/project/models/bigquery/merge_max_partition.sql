{{ config(materialized='incremental', unique_key='id', partition_by={'field': 'seen_at', 'data_type': 'datetime'}) }}
select * from {{ ref('base') }} {% if is_incremental() %}where seen_at > _dbt_max_partition{% endif %}
