select sku, count(case when dbt_valid_to is null then 1 end) as current_rows
from analytics.dev_snapshots.products_by_timestamp
group by sku
having count(case when dbt_valid_to is null then 1 end) <> 1
