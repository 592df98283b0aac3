create table "analytics"."dev"."events" as (
    select event_id, visitor, occurred_at, cast('2025-01-15 12:00:00.000000' as timestamp) as loaded_at
    from "analytics"."web"."raw_events" as arrived
);
