insert into archive (id) with due as (select * from {{ ref('leaf') }})
select * from due
