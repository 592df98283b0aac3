create table "analytics"."dev"."employee_audit" as (
    select *,
        md5(coalesce(cast(emp_id as varchar), '') || '|' || coalesce(cast(now()::timestamp without time zone as varchar), '')) as dbt_scd_id,
        now()::timestamp without time zone as dbt_updated_at,
        now()::timestamp without time zone as dbt_valid_from,
        coalesce(nullif(now()::timestamp without time zone, now()::timestamp without time zone), null) as dbt_valid_to
    from (
        select emp_id, team, city from "analytics"."hr"."employee"
    ) sbq
);
