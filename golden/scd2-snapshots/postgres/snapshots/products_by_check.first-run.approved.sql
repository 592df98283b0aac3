create table "analytics"."dev_snapshots"."products_by_check" as (
    select *,
        md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(now()::timestamp without time zone as varchar), '')) as dbt_scd_id,
        now()::timestamp without time zone as dbt_updated_at,
        now()::timestamp without time zone as dbt_valid_from,
        coalesce(nullif(now()::timestamp without time zone, now()::timestamp without time zone), cast('9999-12-31' as timestamp)) as dbt_valid_to,
        'False' as dbt_is_deleted
    from (
        select * from "analytics"."shop"."products"
    ) sbq
);
