-- depends_on: "analytics"."dev"."events_this_run"
select
    cast(occurred_at as date) as event_date,
    count(*) as events,
    count(distinct visitor) as visitors,
    cast('2025-01-15 12:00:00.000000' as timestamp) as counted_at
from "analytics"."dev"."events"
where false
    and cast(occurred_at as date) between cast(cast(null as timestamp) as date) and cast(cast(null as timestamp) as date)
group by 1
