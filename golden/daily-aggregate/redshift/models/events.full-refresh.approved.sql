create table "analytics"."dev"."events__dbt_tmp" as (
    select event_id, visitor, occurred_at, cast('2025-01-15 12:00:00.000000' as timestamp) as loaded_at
    from "analytics"."web"."raw_events" as arrived
);

alter table "analytics"."dev"."events" rename to "events__dbt_backup";

alter table "analytics"."dev"."events__dbt_tmp" rename to "events";

drop table if exists "analytics"."dev"."events__dbt_backup" cascade;
