{{ config(materialized='incremental', incremental_strategy='append', unique_key='id', on_schema_change='sync_all_columns') }}
select * from {{ source('raw', 'h001') }}
{% if is_incremental() %}where changed_at > (select coalesce(max(changed_at), '2000-01-01') from {{ this }}){% endif %}
