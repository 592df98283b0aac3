create table "analytics"."dev_snapshots"."products_by_check" as (
    select *,
        md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(getdate()::timestamp as varchar), '')) as dbt_scd_id,
        getdate()::timestamp as dbt_updated_at,
        getdate()::timestamp as dbt_valid_from,
        coalesce(nullif(getdate()::timestamp, getdate()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to,
        'False' as dbt_is_deleted
    from (
        select * from "analytics"."shop"."products"
    ) sbq
);
