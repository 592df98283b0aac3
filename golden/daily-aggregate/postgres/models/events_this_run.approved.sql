select event_id, occurred_at
from "analytics"."dev"."events"
where loaded_at = cast('2025-01-15 12:00:00.000000' as timestamp)
