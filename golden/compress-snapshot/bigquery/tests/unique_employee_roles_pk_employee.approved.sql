with dbt_test__target as (
    select pk_employee as unique_field
    from `analytics`.`dev`.`employee_roles`
    where pk_employee is not null
)

select
    unique_field,
    count(*) as n_records
from dbt_test__target
group by unique_field
having count(*) > 1
