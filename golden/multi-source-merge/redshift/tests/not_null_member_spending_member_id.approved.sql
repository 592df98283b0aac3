select member_id
from "analytics"."dev"."member_spending"
where member_id is null
