select id, name, upper(team) as team_name, pay * 12 as yearly from {{ ref('people') }} where pay > 10 and hired >= date '2020-01-01' order by name, id;

select team, count(*) as people, sum(pay) as total, max(hired) as newest from {{ ref('people') }} group by team having count(*) > 1 order by total desc;

select p.team, t.city, avg(p.pay) as mean_pay from {{ ref('people') }} p join {{ ref('teams') }} t on t.team = p.team group by p.team, t.city;

select team, city, count(distinct name) as names from {{ ref('people') }} left join {{ ref('teams') }} using (team) group by 1, 2 order by 3 desc, 1;

with spend as (select person_id, sum(amount) as spent, count(*) as order_count from {{ ref('orders') }} where paid group by person_id)
select p.id, p.name, coalesce(s.spent, 0) as spent, coalesce(s.order_count, 0) as order_count from {{ ref('people') }} p left join spend s on s.person_id = p.id;

with ranked as (select id, name, team, row_number() over (partition by team order by pay desc, id) as place from {{ ref('people') }})
select id, name, team from ranked where place = 1;

select order_id, person_id, amount, sum(amount) over (partition by person_id order by placed_at rows between unbounded preceding and current row) as running, lag(amount, 1) over (partition by person_id order by placed_at) as previous from {{ ref('orders') }};

select date_trunc('month', placed_at) as month_start, paid, count(*) as n, round(sum(amount), 2) as total from {{ ref('orders') }} group by date_trunc('month', placed_at), paid order by month_start;

select id, name from {{ ref('people') }} p where exists (select 1 from {{ ref('orders') }} o where o.person_id = p.id and o.amount > 100) and team not in (select team from {{ ref('teams') }} where city = 'Oslo');

select id, name, 'person' as kind from {{ ref('people') }} union all select id, team, 'team' from {{ ref('teams') }} union all select person_id, note, 'order' from {{ ref('orders') }};

select name, case when pay >= 100 then 'high' when pay >= 50 then 'middle' else 'low' end as band, coalesce(team, 'none') as team_name from {{ ref('people') }};

select p.name, (select max(o.placed_at) from {{ ref('orders') }} o where o.person_id = p.id) as last_order, (select count(*) from {{ ref('teams') }} t where t.team = p.team) as team_rows from {{ ref('people') }} p;

select md5(cast(coalesce(cast(id as text), '') || '-' || coalesce(cast(name as text), '') as text)) as person_key, id, name, hired from {{ ref('people') }};

with source as (select * from {{ ref('orders') }}), renamed as (select order_id, person_id, amount, cast(placed_at as date) as placed_on, note from source), daily as (select placed_on, person_id, sum(amount) as amount, min(note) as note from renamed group by placed_on, person_id)
select * from daily;

select team, name, sum(pay) as total from {{ ref('people') }} group by rollup (team, name) order by team, name;

select team, count(*) filter (where pay > 10) as well_paid, string_agg(name, ', ' order by hired) as names from {{ ref('people') }} group by team;

select t.city, p.team, sum(o.amount) as total, rank() over (partition by t.city order by sum(o.amount) desc) as place from {{ ref('orders') }} o join {{ ref('people') }} p on p.id = o.person_id join {{ ref('teams') }} t on t.team = p.team group by t.city, p.team;

select distinct team, extract(year from hired) as hired_year from {{ ref('people') }} where name like 'A%' order by team, hired_year;

with changes as (select id, name, hired, case when name <> lag(name) over (partition by id order by hired) then 1 else 0 end as changed from {{ ref('people') }}), runs as (select id, name, hired, sum(changed) over (partition by id order by hired) as run from changes)
select id, name, min(hired) as valid_from, max(hired) as valid_to from runs group by id, name, run;

select p.id, p.name, latest.order_id, latest.amount from {{ ref('people') }} p cross join lateral (select order_id, amount from {{ ref('orders') }} o where o.person_id = p.id order by placed_at desc limit 1) latest;

with recursive steps(n, total) as (select 1, 0 union all select n + 1, total + n from steps where n < 5)
select s.n, s.total, p.name from steps s left join {{ ref('people') }} p on p.id = s.n;

select id, pay, avg(pay) over w as team_mean, pay - min(pay) over w as above_least from {{ ref('people') }} window w as (partition by team);

select coalesce(p.team, t.team) as team, count(p.id) as people, count(t.id) as teams from {{ ref('people') }} p full outer join {{ ref('teams') }} t on p.team = t.team group by coalesce(p.team, t.team);

select team from {{ ref('people') }} where hired between date '2020-01-01' and current_date except select team from {{ ref('teams') }} where city is null;

select x.team, x.total from (select team, sum(pay) as total, count(*) as n from {{ ref('people') }} where id in (1, 2, 3) group by team) x where x.n > 1 and x.total is not null;

select person_id, sum(case when paid then amount else 0 end) as paid_amount, sum(case when not paid then amount else 0 end) as open_amount from {{ ref('orders') }} group by person_id having sum(amount) > 0;

select id, hired + interval '30 days' as review, hired - 7 as notice, substring(name, 1, 3) as initials, length(trim(name)) as name_length, nullif(team, '') as team_name from {{ ref('people') }};

select v.label, count(p.id) as n from (values (1, 'one'), (2, 'two')) as v(id, label) left join {{ ref('people') }} p on p.id = v.id group by v.label;

select distinct on (person_id) person_id, order_id, placed_at from {{ ref('orders') }} order by person_id, placed_at desc;

select a.name as first_name, b.name as second_name, abs(a.pay - b.pay) as gap from {{ ref('people') }} a join {{ ref('people') }} b on a.team = b.team and a.id < b.id where a.hired <= b.hired order by gap limit 10;

with current_rows as (select id as unique_key, name, team from {{ ref('people') }}), snapshotted as (select id as unique_key, team, city from {{ ref('teams') }}), insertions as (select 'insert' as change, c.* from current_rows c left outer join snapshotted s on s.unique_key = c.unique_key where s.unique_key is null or (s.team != c.team or ((s.team is null) and not (c.team is null))))
select change, unique_key, name, team from insertions;

select team, percentile_cont(0.5) within group (order by pay) as middle, stddev(pay) as spread, bool_or(pay > 100) as any_high from {{ ref('people') }} group by team;

select note, paid, count(*) as n from {{ ref('orders') }} group by grouping sets ((note), (paid)), person_id order by n;

select order_id, amount::integer as whole, placed_at::date as placed_on, greatest(amount, 0) as floored, replace(lower(note), ' ', '_') as slug from {{ ref('orders') }} where note is not null and placed_at > now() - interval '1 year';

select id, name, team from {{ ref('people') }} qualify row_number() over (partition by team order by hired desc) = 1;

select team, pay * 2 as twice, twice + 1 as more, count(*) as n from {{ ref('people') }} where twice > 1 group by team, pay having n > 0;

select * exclude (pay, hired), round(pay, 1) as rounded from {{ ref('people') }} where id > 0;

select city, p.team, max(hired) as newest, min(name) as first_name from {{ ref('people') }} p, {{ ref('teams') }} t where p.team = t.team group by city, p.team order by max(pay);
