{{ config(materialized='table', grants={'select': ['group:a', 'role:b', 'user:c', 'd']}) }}
select * from {{ ref('base') }}
