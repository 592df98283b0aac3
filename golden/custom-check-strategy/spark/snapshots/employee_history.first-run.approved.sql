select * from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        current_timestamp()
        as loaded_at
    from hr.employee
) as __dbt_sbq
where false
limit 0;

create or replace table dev.employee_history
using delta
    as
select
    *,
    cast(current_timestamp() as date) as valid_from,
    cast('9999-12-31' as date) as valid_to
from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        current_timestamp()
        as loaded_at
    from hr.employee
) snapshot_query;
