select member_id
from dev.member_spending
where member_id is null
