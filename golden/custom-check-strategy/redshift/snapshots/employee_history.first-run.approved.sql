select * from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        getdate()::timestamp as loaded_at
    from "analytics"."hr"."employee"
) as __dbt_sbq
where false
limit 0;

create table "analytics"."dev"."employee_history" as (
    select
        *,
        cast(getdate()::timestamp as date) as valid_from,
        cast('9999-12-31' as date) as valid_to
    from (
        select
            emp_id,
            name,
            team,
            row_number() over (order by emp_id desc) as load_number,
            getdate()::timestamp as loaded_at
        from "analytics"."hr"."employee"
    ) snapshot_query
);
