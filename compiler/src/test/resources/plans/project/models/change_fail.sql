{{ config(materialized='incremental', on_schema_change='fail') }}
select id, {{ 'seen_at, id as extra' if is_incremental() else 'name' }} from {{ ref('base') }}
