{{ config(materialized='incremental', on_schema_change='sync_all_columns', unique_key='id', file_format='delta') }}
select id, {{ 'seen_at, id as extra' if is_incremental() else 'name' }} from {{ ref('base') }}
