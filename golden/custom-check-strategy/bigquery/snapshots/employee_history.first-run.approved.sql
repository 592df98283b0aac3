select * from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        current_timestamp()
        as loaded_at
    from `analytics`.`hr`.`employee`
) as __dbt_sbq
where false and current_timestamp() = current_timestamp()
limit 0;

create or replace table `analytics`.`dev`.`employee_history`
options()
as (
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
        from `analytics`.`hr`.`employee`
    ) snapshot_query
);
