select event_date
from dev.daily_visitors
where event_date is null
