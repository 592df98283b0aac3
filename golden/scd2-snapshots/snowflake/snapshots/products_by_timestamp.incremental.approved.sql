create or replace temporary table "ANALYTICS"."DEV_SNAPSHOTS"."PRODUCTS_BY_TIMESTAMP__dbt_tmp" as (
    with snapshot_query as (
        select * from analytics.shop.products
    ),
    snapshotted_data as (
        select *, sku as dbt_unique_key
        from "ANALYTICS"."DEV_SNAPSHOTS"."PRODUCTS_BY_TIMESTAMP"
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

begin;

merge into "ANALYTICS"."DEV_SNAPSHOTS"."PRODUCTS_BY_TIMESTAMP" as DBT_INTERNAL_DEST
using "ANALYTICS"."DEV_SNAPSHOTS"."PRODUCTS_BY_TIMESTAMP__dbt_tmp" as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and DBT_INTERNAL_DEST.dbt_valid_to is null
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert ("SKU", "PRICE", "UPDATED_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID")
values ("SKU", "PRICE", "UPDATED_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

commit;
