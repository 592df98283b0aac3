{{ config(materialized='incremental', incremental_strategy='insert_overwrite', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}, sql_header='set x = 1;', require_partition_filter=true, incremental_predicates=['1 = 1']) }}
select * from {{ ref('base') }} {% if is_incremental() %}where seen_at > _dbt_max_partition{% endif %}
