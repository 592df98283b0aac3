{{ config(materialized='incremental', on_schema_change='append_new_columns', file_format='delta') }}
select id, {{ 'seen_at, id as extra' if is_incremental() else 'name' }} from {{ ref('base') }}
