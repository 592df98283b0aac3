create or replace table `analytics`.`dev`.`employees_history`
options()
as (
    select *,
        to_hex(md5(concat(coalesce(cast(employee_id as string), ''), '|', coalesce(cast(
            current_timestamp()
            as string), '')))) as dbt_scd_id,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        coalesce(nullif(
            current_timestamp()
            ,
            current_timestamp()
        ), null) as dbt_valid_to
    from (
        select * from `analytics`.`hr`.`employees`
    ) sbq
);
