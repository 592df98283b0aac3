// select what's due (today
with due as (select * from {{ ref('leaf') }})
select * from due
