{{ config(materialized='incremental', on_schema_change='sync_all_columns', file_format='delta') }}
select cast(id as {{ 'numeric' if is_incremental() and target.type == 'bigquery' else 'decimal(10,2)' if is_incremental() else type_int() }}) as id, name from {{ ref('base') }}
