create table "analytics"."dev"."employees_history" as (
    select *,
        md5(coalesce(cast(employee_id as varchar), '') || '|' || coalesce(cast(getdate()::timestamp as varchar), '')) as dbt_scd_id,
        getdate()::timestamp as dbt_updated_at,
        getdate()::timestamp as dbt_valid_from,
        coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to
    from (
        select * from "analytics"."hr"."employees"
    ) sbq
);
