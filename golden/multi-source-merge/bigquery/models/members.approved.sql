select member_id, trim(name) as name
from `analytics`.`club`.`signups`
