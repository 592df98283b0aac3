select emp_id, name, team, valid_from as in_team_since
from (select * from analytics.dev.employee_history
    where (valid_to is null or valid_to = cast('9999-12-31' as date))) as staff
