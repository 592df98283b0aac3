select event_date
from "analytics"."dev"."daily_visitors"
where event_date is null
