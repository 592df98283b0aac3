{{ config(materialized='incremental', on_schema_change='sync_all_columns') }}
select struct(id{{ ', name' if is_incremental() }}) as s from {{ ref('base') }}
