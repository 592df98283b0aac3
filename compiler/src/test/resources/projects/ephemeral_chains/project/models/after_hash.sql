#standardSQL
with due as (select * from {{ ref('leaf') }})
select * from due
