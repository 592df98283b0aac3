{{ config(materialized='table') }}
select 1 as b, 'x' as a
