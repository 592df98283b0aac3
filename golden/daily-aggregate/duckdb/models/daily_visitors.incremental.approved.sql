select min(occurred_at) as first_time, max(occurred_at) as last_time from "analytics"."dev"."events_this_run";

select count(*) as new_events from "analytics"."dev"."events_this_run";

create temporary table "daily_visitors__dbt_tmp" as (
    -- depends_on: "analytics"."dev"."events_this_run"
    select
        cast(occurred_at as date) as event_date,
        count(*) as events,
        count(distinct visitor) as visitors,
        cast('2025-01-15 12:00:00.000000' as timestamp) as counted_at
    from "analytics"."dev"."events"
    where true
        and cast(occurred_at as date) between cast(cast('2024-07-01 12:00:00' as timestamp) as date) and cast(cast('2024-07-04 18:30:00' as timestamp) as date)
    group by 1
);

merge into "analytics"."dev"."daily_visitors" as DBT_INTERNAL_DEST
using "daily_visitors__dbt_tmp" as DBT_INTERNAL_SOURCE
    on (DBT_INTERNAL_SOURCE.event_date = DBT_INTERNAL_DEST.event_date)
when matched
    then update by name
when not matched
    then insert by name;
