create or replace transient table analytics.dev_snapshots.products_by_check as (
    select *,
        md5(coalesce(cast(sku as varchar), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar), '')) as dbt_scd_id,
        to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
        to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
        coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), cast('9999-12-31' as timestamp)) as dbt_valid_to,
        'False' as dbt_is_deleted
    from (
        select * from analytics.shop.products
    ) sbq
);
