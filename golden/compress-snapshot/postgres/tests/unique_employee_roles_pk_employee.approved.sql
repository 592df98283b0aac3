select
    pk_employee as unique_field,
    count(*) as n_records
from "analytics"."dev"."employee_roles"
where pk_employee is not null
group by pk_employee
having count(*) > 1
