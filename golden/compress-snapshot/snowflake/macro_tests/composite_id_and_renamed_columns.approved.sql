with history as (select * from prices),
scd_versions as (
    select
        shop_id, sku, price, gone,
        since, until,
        row_number() over (partition by shop_id, sku order by since, until nulls last) as scd_position,
        case
            when lag(until) over (partition by shop_id, sku order by since, until nulls last) = since
            and (price = lag(price) over (partition by shop_id, sku order by since, until nulls last) or (price is null and lag(price) over (partition by shop_id, sku order by since, until nulls last) is null))
            and (gone = lag(gone) over (partition by shop_id, sku order by since, until nulls last) or (gone is null and lag(gone) over (partition by shop_id, sku order by since, until nulls last) is null))
            then 0
            else 1
        end as scd_starts_run
    from history
),

scd_numbered as (
    select
        *,
        sum(scd_starts_run) over (
            partition by shop_id, sku order by scd_position rows between unbounded preceding and current row
        ) as scd_run
    from scd_versions
),

scd_runs as (
    select
        shop_id, sku, price, gone,
        scd_run,
        min(since) as since,
        case when count(until) = count(*) then max(until) end as until
    from scd_numbered
    group by shop_id, sku, price, gone, scd_run
)

select
    md5(cast(coalesce(md5(cast(shop_id as TEXT)), '-') || coalesce(md5(cast(sku as TEXT)), '-') || coalesce(md5(cast(since as TEXT)), '-') || coalesce(md5(cast(row_number() over (partition by shop_id, sku, since order by scd_run) as TEXT)), '-') as TEXT)) as pk_shop_sku,
    shop_id,
    sku,
    price,
    since,
    until,
    gone
from scd_runs
