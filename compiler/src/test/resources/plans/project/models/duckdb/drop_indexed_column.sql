{{ config(materialized='incremental', on_schema_change='sync_all_columns', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['id', 'name']}]) }}
select id, name{{ ', seen_at' if not is_incremental() }} from {{ ref('base') }}
