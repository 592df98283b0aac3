create temporary table "products_by_timestamp__dbt_tmp" as (
    with snapshot_query as (
        select * from "analytics"."shop"."products"
    ),
    snapshotted_data as (
        select *, sku as dbt_unique_key
        from "analytics"."dev_snapshots"."products_by_timestamp"
        where dbt_valid_to is null
    ),
    insertions_source_data as (
        select *, sku as dbt_unique_key,
            updated_at as dbt_updated_at,
            updated_at as dbt_valid_from,
            coalesce(nullif(updated_at, updated_at), null) as dbt_valid_to,
            md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(updated_at as varchar), '')) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, sku as dbt_unique_key,
            updated_at as dbt_updated_at,
            updated_at as dbt_valid_from,
            updated_at as dbt_valid_to
        from snapshot_query
    ),
    insertions as (
        select
            'insert' as dbt_change_type,
            source_data.*
        from insertions_source_data as source_data
        left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where snapshotted_data.dbt_unique_key is null
            or (snapshotted_data.dbt_unique_key is not null and (
                (snapshotted_data.dbt_valid_from < source_data.updated_at)
            ))
    ),
    updates as (
        select
            'update' as dbt_change_type,
            source_data.*,
            snapshotted_data.dbt_scd_id
        from updates_source_data as source_data
        join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where (
            (snapshotted_data.dbt_valid_from < source_data.updated_at)
        )
    )
    select * from insertions
    union all
    select * from updates
);

update "analytics"."dev_snapshots"."products_by_timestamp" as DBT_INTERNAL_TARGET
set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
from "products_by_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text
    and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text)
    and DBT_INTERNAL_TARGET.dbt_valid_to is null;

insert into "analytics"."dev_snapshots"."products_by_timestamp" ("sku", "price", "updated_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id")
select DBT_INTERNAL_SOURCE."sku", DBT_INTERNAL_SOURCE."price", DBT_INTERNAL_SOURCE."updated_at", DBT_INTERNAL_SOURCE."dbt_updated_at", DBT_INTERNAL_SOURCE."dbt_valid_from", DBT_INTERNAL_SOURCE."dbt_valid_to", DBT_INTERNAL_SOURCE."dbt_scd_id"
from "products_by_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

drop table if exists "products_by_timestamp__dbt_tmp" cascade;
