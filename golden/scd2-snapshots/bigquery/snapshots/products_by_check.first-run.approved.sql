create or replace table `analytics`.`dev_snapshots`.`products_by_check`
options()
as (
    select *,
        to_hex(md5(concat(coalesce(cast(sku as string), ''), '|', coalesce(cast(
            current_timestamp()
            as string), '')))) as dbt_scd_id,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        coalesce(nullif(
            current_timestamp()
            ,
            current_timestamp()
        ), cast('9999-12-31' as timestamp)) as dbt_valid_to,
        'False' as dbt_is_deleted
    from (
        select * from `analytics`.`shop`.`products`
    ) sbq
);
