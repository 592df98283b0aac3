with history as (
    select * from `analytics`.`dev`.`employees_history`
),

scd_versions as (
    select
        employee_id, name, role,
        dbt_valid_from, dbt_valid_to, dbt_scd_id, dbt_updated_at,
        row_number() over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) as scd_position,
        case
            when lag(dbt_valid_to) over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) = dbt_valid_from
            and (name = lag(name) over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) or (name is null and lag(name) over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) is null))
            and (role = lag(role) over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) or (role is null and lag(role) over (partition by employee_id order by dbt_valid_from, dbt_valid_to nulls last) is null))
            then 0
            else 1
        end as scd_starts_run
    from history
),

scd_numbered as (
    select
        *,
        sum(scd_starts_run) over (
            partition by employee_id order by scd_position rows between unbounded preceding and current row
        ) as scd_run
    from scd_versions
),

scd_runs as (
    select
        employee_id, name, role,
        scd_run,
        max(dbt_scd_id) as dbt_scd_id,
        min(dbt_updated_at) as dbt_updated_at,
        min(dbt_valid_from) as dbt_valid_from,
        case when count(dbt_valid_to) = count(*) then max(dbt_valid_to) end as dbt_valid_to
    from scd_numbered
    group by employee_id, name, role, scd_run
)

select
    to_hex(md5(cast(coalesce(to_hex(md5(cast(employee_id as string))), '-') || coalesce(to_hex(md5(cast(dbt_valid_from as string))), '-') || coalesce(to_hex(md5(cast(row_number() over (partition by employee_id, dbt_valid_from order by scd_run) as string))), '-') as string))) as pk_employee,
    employee_id,
    name,
    role,
    dbt_valid_from,
    dbt_valid_to,
    dbt_scd_id,
    dbt_updated_at
from scd_runs
