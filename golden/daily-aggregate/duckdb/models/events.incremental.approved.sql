create temporary table "events__dbt_tmp" as (
    select event_id, visitor, occurred_at, cast('2025-01-15 12:00:00.000000' as timestamp) as loaded_at
    from "analytics"."web"."raw_events" as arrived
    where not exists (select 1 from "analytics"."dev"."events" as known where known.event_id = arrived.event_id)
);

merge into "analytics"."dev"."events" as DBT_INTERNAL_DEST
using "events__dbt_tmp" as DBT_INTERNAL_SOURCE
    on (DBT_INTERNAL_SOURCE.event_id = DBT_INTERNAL_DEST.event_id)
when matched
    then update by name
when not matched
    then insert by name;
