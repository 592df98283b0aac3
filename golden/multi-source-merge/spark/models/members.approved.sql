select member_id, trim(name) as name
from club.signups
