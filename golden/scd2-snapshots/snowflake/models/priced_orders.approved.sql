select orders.order_id, orders.sku, products.price
from analytics.shop.orders as orders
left join analytics.dev_snapshots.products_by_check as products
    on products.sku = orders.sku
    and (products.dbt_valid_from <= orders.ordered_at
        and ((products.dbt_valid_to is null or products.dbt_valid_to = cast('9999-12-31' as timestamp)) or products.dbt_valid_to > orders.ordered_at) and coalesce(products.dbt_is_deleted, 'False') <> 'True')
