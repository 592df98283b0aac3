create or replace table dev.daily_visitors
using delta
    as
    -- depends_on: dev.events_this_run
select
    cast(occurred_at as date) as event_date,
    count(*) as events,
    count(distinct visitor) as visitors,
    cast('2025-01-15 12:00:00.000000' as timestamp) as counted_at
from dev.events
group by 1;
