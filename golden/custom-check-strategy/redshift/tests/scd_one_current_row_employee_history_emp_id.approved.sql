select emp_id, count(case when (valid_to is null or valid_to = cast('9999-12-31' as date)) then 1 end) as current_rows
from "analytics"."dev"."employee_history"
group by emp_id
having count(case when (valid_to is null or valid_to = cast('9999-12-31' as date)) then 1 end) > 1
