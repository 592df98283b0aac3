with scd_versions as (
    select
        emp_id, valid_from, valid_to,
        lead(valid_from) over (partition by emp_id order by valid_from, valid_to nulls last) as next_valid_from
    from `analytics`.`dev`.`employee_history`
)

select * from scd_versions
where valid_from is null
    or valid_to < valid_from
    or valid_to > next_valid_from
    or (valid_to is null and next_valid_from is not null)
