select * from (
    select price from (
        select * from shop.products
    ) subq
) as __dbt_sbq
where false
limit 0;

select * from (
    select * from shop.products
) as __dbt_sbq
where false
limit 0;

create or replace view dev_snapshots.products_by_check__dbt_tmp
as
with snapshot_query as (
    select * from shop.products
),

snapshotted_data as (
    select *, sku as dbt_unique_key
    from dev_snapshots.products_by_check
    where ((dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null)
),

insertions_source_data as (
    select *, sku as dbt_unique_key,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        coalesce(nullif(
            current_timestamp()
            ,
            current_timestamp()
        ), cast('9999-12-31' as timestamp)) as dbt_valid_to,
        md5(coalesce(cast(sku as string), '') || '|' || coalesce(cast(
            current_timestamp()
            as string), '')) as dbt_scd_id
    from snapshot_query
),

updates_source_data as (
    select *, sku as dbt_unique_key,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        current_timestamp()
        as dbt_valid_to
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
                snapshotted_data.`price` != source_data.`price`
                or (((snapshotted_data.`price` is null) and not (source_data.`price` is null)) or ((not snapshotted_data.`price` is null) and (source_data.`price` is null)))) or snapshotted_data.dbt_is_deleted = 'True'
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
            snapshotted_data.`price` != source_data.`price`
            or (((snapshotted_data.`price` is null) and not (source_data.`price` is null)) or ((not snapshotted_data.`price` is null) and (source_data.`price` is null)))) or snapshotted_data.dbt_is_deleted = 'True'
    )
),

deletes as (
    select
        'delete' as dbt_change_type,
        source_data.*,
        current_timestamp() as dbt_valid_from,
        current_timestamp() as dbt_updated_at,
        current_timestamp() as dbt_valid_to,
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
        source_data.`sku`,
        source_data.`price`,
        source_data.`updated_at`,
        snapshotted_data.dbt_unique_key as dbt_unique_key,
        current_timestamp() as dbt_valid_from,
        current_timestamp() as dbt_updated_at,
        snapshotted_data.dbt_valid_to as dbt_valid_to,
        md5(coalesce(cast(dbt_scd_id as string), '') || '|' || coalesce(cast(current_timestamp() as string), '')) as dbt_scd_id,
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
select * from deletion_records;

merge into dev_snapshots.products_by_check as DBT_INTERNAL_DEST
using dev_snapshots.products_by_check__dbt_tmp as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and (DBT_INTERNAL_DEST.dbt_valid_to = cast('9999-12-31' as timestamp) or DBT_INTERNAL_DEST.dbt_valid_to is null)
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert *;

drop view if exists dev_snapshots.products_by_check__dbt_tmp;
