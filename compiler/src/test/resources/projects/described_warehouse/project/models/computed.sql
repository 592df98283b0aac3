{{ config(materialized='table') }}
select
    p.*,
    price * 2 as doubled,
    price / 3 as third,
    count(*) over () as total,
    sum(price) over (partition by kind) as subtotal,
    upper(kind),
    [1, 2] as list,
    {'x': 1, 'y': {'z': kind}} as nested,
    date '2020-01-01' + 1 as next_day,
    kind
from {{ ref('prices') }} as p
