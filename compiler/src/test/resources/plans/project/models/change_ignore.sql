{{ config(materialized='incremental') }}
select id, name{{ ', seen_at, id as extra' if is_incremental() }} from {{ ref('base') }}
