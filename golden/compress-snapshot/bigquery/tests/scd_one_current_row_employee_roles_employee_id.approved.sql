select employee_id, count(case when dbt_valid_to is null then 1 end) as current_rows
from `analytics`.`dev`.`employee_roles`
group by employee_id
having count(case when dbt_valid_to is null then 1 end) > 1
