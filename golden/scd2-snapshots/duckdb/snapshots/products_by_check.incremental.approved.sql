select * from (
    select price from (
        select * from "analytics"."shop"."products"
    ) subq
) as __dbt_sbq
where false
limit 0;

select * from (
    select * from "analytics"."shop"."products"
) as __dbt_sbq
where false
limit 0;

create temporary table "products_by_check__dbt_tmp" as (
    with snapshot_query as (
        select * from "analytics"."shop"."products"
    ),
    snapshotted_data as (
        select *, sku as dbt_unique_key
        from "analytics"."dev_snapshots"."products_by_check"
        where ((dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null)
    ),
    insertions_source_data as (
        select *, sku as dbt_unique_key,
            now()::timestamp as dbt_updated_at,
            now()::timestamp as dbt_valid_from,
            coalesce(nullif(now()::timestamp, now()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to,
            md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(now()::timestamp as varchar), '')) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, sku as dbt_unique_key,
            now()::timestamp as dbt_updated_at,
            now()::timestamp as dbt_valid_from,
            now()::timestamp as dbt_valid_to
        from snapshot_query
    ),
    deletes_source_data as (
        select *, sku as dbt_unique_key
        from snapshot_query
    ),
    insertions as (
        select
            'insert' as dbt_change_type,
            source_data.*,
            'False' as dbt_is_deleted
        from insertions_source_data as source_data
        left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where snapshotted_data.dbt_unique_key is null
            or (snapshotted_data.dbt_unique_key is not null and (
                (
                    snapshotted_data."price" != source_data."price"
                    or (((snapshotted_data."price" is null) and not (source_data."price" is null)) or ((not snapshotted_data."price" is null) and (source_data."price" is null)))) or snapshotted_data.dbt_is_deleted = 'True'
            ))
    ),
    updates as (
        select
            'update' as dbt_change_type,
            source_data.*,
            snapshotted_data.dbt_scd_id,
            snapshotted_data.dbt_is_deleted
        from updates_source_data as source_data
        join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where (
            (
                snapshotted_data."price" != source_data."price"
                or (((snapshotted_data."price" is null) and not (source_data."price" is null)) or ((not snapshotted_data."price" is null) and (source_data."price" is null)))) or snapshotted_data.dbt_is_deleted = 'True'
        )
    ),
    deletes as (
        select
            'delete' as dbt_change_type,
            source_data.*,
            now()::timestamp as dbt_valid_from,
            now()::timestamp as dbt_updated_at,
            now()::timestamp as dbt_valid_to,
            snapshotted_data.dbt_scd_id,
            snapshotted_data.dbt_is_deleted
        from snapshotted_data
        left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where source_data.dbt_unique_key is null
            and not (snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to = cast('9999-12-31' as timestamp))
    ),
    deletion_records as (
        select
            'insert' as dbt_change_type,
            snapshotted_data."sku",
            snapshotted_data."price",
            snapshotted_data."updated_at",
            snapshotted_data.dbt_unique_key as dbt_unique_key,
            now()::timestamp as dbt_valid_from,
            now()::timestamp as dbt_updated_at,
            snapshotted_data.dbt_valid_to as dbt_valid_to,
            md5(coalesce(cast(dbt_scd_id as varchar), '') || '|' || coalesce(cast(now()::timestamp as varchar), '')) as dbt_scd_id,
            'True' as dbt_is_deleted
        from snapshotted_data
        left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where source_data.dbt_unique_key is null
            and not (snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to = cast('9999-12-31' as timestamp))
    )
    select * from insertions
    union all
    select * from updates
    union all
    select * from deletes
    union all
    select * from deletion_records
);

update "analytics"."dev_snapshots"."products_by_check" as DBT_INTERNAL_TARGET
set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
from "products_by_check__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text
    and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text)
    and (DBT_INTERNAL_TARGET.dbt_valid_to = cast('9999-12-31' as timestamp) or DBT_INTERNAL_TARGET.dbt_valid_to is null);

insert into "analytics"."dev_snapshots"."products_by_check" ("sku", "price", "updated_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id", "dbt_is_deleted")
select DBT_INTERNAL_SOURCE."sku", DBT_INTERNAL_SOURCE."price", DBT_INTERNAL_SOURCE."updated_at", DBT_INTERNAL_SOURCE."dbt_updated_at", DBT_INTERNAL_SOURCE."dbt_valid_from", DBT_INTERNAL_SOURCE."dbt_valid_to", DBT_INTERNAL_SOURCE."dbt_scd_id", DBT_INTERNAL_SOURCE."dbt_is_deleted"
from "products_by_check__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

drop table if exists "products_by_check__dbt_tmp" cascade;
