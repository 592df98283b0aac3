create table "analytics"."dev"."employee_audit" as (
    select *,
        md5(coalesce(cast(emp_id as varchar), '') || '|' || coalesce(cast(getdate()::timestamp as varchar), '')) as dbt_scd_id,
        getdate()::timestamp as dbt_updated_at,
        getdate()::timestamp as dbt_valid_from,
        coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to
    from (
        select emp_id, team, city from "analytics"."hr"."employee"
    ) sbq
);
