with changed as (
    select members.member_id
    from `analytics`.`dev`.`members` as members
    left join `analytics`.`dev`.`member_spending` as known on known.member_id = members.member_id
    left join `analytics`.`club`.`purchases` as purchases on purchases.member_id = members.member_id
    where known.member_id is null
        or known.name <> members.name
        or purchases.loaded_at > known.last_loaded_at
        or (purchases.loaded_at is not null and known.last_loaded_at is null)
)

select
    members.member_id,
    members.name,
    count(purchases.purchase_id) as purchases,
    coalesce(sum(purchases.amount), 0) as total_spent,
    max(purchases.amount) as largest_purchase,
    max(purchases.loaded_at) as last_loaded_at
from `analytics`.`dev`.`members` as members
left join `analytics`.`club`.`purchases` as purchases on purchases.member_id = members.member_id
where members.member_id in (select member_id from changed)
group by members.member_id, members.name
