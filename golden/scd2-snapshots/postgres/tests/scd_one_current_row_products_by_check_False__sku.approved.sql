select sku, count(case when (dbt_valid_to is null or dbt_valid_to = cast('9999-12-31' as timestamp)) then 1 end) as current_rows
from "analytics"."dev_snapshots"."products_by_check"
group by sku
having count(case when (dbt_valid_to is null or dbt_valid_to = cast('9999-12-31' as timestamp)) then 1 end) <> 1
