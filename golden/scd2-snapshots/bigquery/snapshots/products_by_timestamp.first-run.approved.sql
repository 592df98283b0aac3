create or replace table `analytics`.`dev_snapshots`.`products_by_timestamp`
options()
as (
    select *,
        to_hex(md5(concat(coalesce(cast(sku as string), ''), '|', coalesce(cast(updated_at as string), '')))) as dbt_scd_id,
        updated_at as dbt_updated_at,
        updated_at as dbt_valid_from,
        coalesce(nullif(updated_at, updated_at), null) as dbt_valid_to
    from (
        select * from `analytics`.`shop`.`products`
    ) sbq
);
