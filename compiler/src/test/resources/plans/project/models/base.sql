{{ config(materialized='table', event_time='seen_at') }}
select cast(1 as {{ type_int() }}) as id, cast('a' as {{ type_string() }}) as name, cast('2024-01-01' as timestamp) as seen_at
limit 0
