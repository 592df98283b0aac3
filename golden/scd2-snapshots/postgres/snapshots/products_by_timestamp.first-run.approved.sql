create table "analytics"."dev_snapshots"."products_by_timestamp" as (
    select *,
        md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(updated_at as varchar), '')) as dbt_scd_id,
        updated_at as dbt_updated_at,
        updated_at as dbt_valid_from,
        coalesce(nullif(updated_at, updated_at), null) as dbt_valid_to
    from (
        select * from "analytics"."shop"."products"
    ) sbq
);
