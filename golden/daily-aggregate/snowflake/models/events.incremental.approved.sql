create or replace temporary view analytics.dev.events__dbt_tmp as (
    select event_id, visitor, occurred_at, cast('2025-01-15 12:00:00.000000' as timestamp) as loaded_at
    from analytics.web.raw_events as arrived
    where not exists (select 1 from analytics.dev.events as known where known.event_id = arrived.event_id)
);

begin;

merge into analytics.dev.events as DBT_INTERNAL_DEST
using analytics.dev.events__dbt_tmp as DBT_INTERNAL_SOURCE
    on ((DBT_INTERNAL_SOURCE.event_id = DBT_INTERNAL_DEST.event_id))
when matched then update set
    "EVENT_ID" = DBT_INTERNAL_SOURCE."EVENT_ID",
    "VISITOR" = DBT_INTERNAL_SOURCE."VISITOR",
    "OCCURRED_AT" = DBT_INTERNAL_SOURCE."OCCURRED_AT",
    "LOADED_AT" = DBT_INTERNAL_SOURCE."LOADED_AT"
when not matched then insert ("EVENT_ID", "VISITOR", "OCCURRED_AT", "LOADED_AT")
values ("EVENT_ID", "VISITOR", "OCCURRED_AT", "LOADED_AT");

commit;

drop view if exists analytics.dev.events__dbt_tmp cascade;
