create or replace table dev.member_spending
using delta
    as
select
    members.member_id,
    members.name,
    count(purchases.purchase_id) as purchases,
    coalesce(sum(purchases.amount), 0) as total_spent,
    max(purchases.loaded_at) as last_loaded_at
from dev.members as members
left join club.purchases as purchases on purchases.member_id = members.member_id
group by members.member_id, members.name;
