with scd_versions as (
    select
        sku, dbt_valid_from, dbt_valid_to,
        lead(dbt_valid_from) over (partition by sku order by dbt_valid_from, dbt_valid_to nulls last) as next_valid_from
    from analytics.dev_snapshots.products_by_check
)

select * from scd_versions
where dbt_valid_to < next_valid_from
