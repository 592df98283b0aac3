select * from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as loaded_at
    from analytics.hr.employee
) as __dbt_sbq
where false
limit 0;

create or replace temporary table "ANALYTICS"."DEV"."EMPLOYEE_HISTORY__dbt_tmp" as (
    with snapshot_query as (
        select
            emp_id,
            name,
            team,
            row_number() over (order by emp_id desc) as load_number,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as loaded_at
        from analytics.hr.employee
    ),
    scd_clock as (
        select max(scd_day) as scd_today
        from (
            select cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as date) as scd_day
            union all
            select max(case when (valid_to is null or valid_to = cast('9999-12-31' as date)) then valid_from else valid_to end)
            from "ANALYTICS"."DEV"."EMPLOYEE_HISTORY"
        ) scd_days
    ),
    scd_recent as (
        select
            snapshotted_data."EMP_ID",
            snapshotted_data.valid_from,
            snapshotted_data.valid_to,
            scd_clock.scd_today,
            min(case
                when source_data."EMP_ID" is not null
                and (snapshotted_data."NAME" = source_data."NAME" or (snapshotted_data."NAME" is null and source_data."NAME" is null))
                and (snapshotted_data."TEAM" = source_data."TEAM" or (snapshotted_data."TEAM" is null and source_data."TEAM" is null))
                then snapshotted_data.valid_from
            end) over (partition by snapshotted_data."EMP_ID") as scd_agreeing_start
        from "ANALYTICS"."DEV"."EMPLOYEE_HISTORY" as snapshotted_data
        cross join scd_clock
        left join snapshot_query as source_data
            on source_data."EMP_ID" = snapshotted_data."EMP_ID"
        where snapshotted_data.valid_to >= scd_clock.scd_today
    ),
    scd_judged as (
        select
            *,
            case when valid_from = scd_agreeing_start then cast('9999-12-31' as date) else scd_today end as scd_end
        from scd_recent
    )
    select
        cast('insert' as TEXT) as dbt_change_type,
        source_data.*,
        scd_clock.scd_today as valid_from,
        cast('9999-12-31' as date) as valid_to
    from snapshot_query as source_data
    cross join scd_clock
    left join scd_recent
        on source_data."EMP_ID" = scd_recent."EMP_ID"
        and scd_recent.valid_from = scd_recent.scd_agreeing_start
    where scd_recent.valid_from is null
    union all
    select
        case when scd_end = valid_from then 'delete' else 'update' end,
        scd_judged."EMP_ID",
        source_data."NAME",
        source_data."TEAM",
        source_data."LOAD_NUMBER",
        source_data."LOADED_AT",
        valid_from,
        scd_end
    from scd_judged
    left join snapshot_query as source_data
        on source_data."EMP_ID" = scd_judged."EMP_ID"
    where scd_end <> valid_to
);

merge into "ANALYTICS"."DEV"."EMPLOYEE_HISTORY" as scd_target
using "ANALYTICS"."DEV"."EMPLOYEE_HISTORY__dbt_tmp" as scd_change
    on scd_target.emp_id = scd_change.emp_id and scd_target.valid_from = scd_change.valid_from
    and scd_change.dbt_change_type <> 'insert'
when matched and scd_change.dbt_change_type = 'delete' then delete
when matched then update set valid_to = scd_change.valid_to
when not matched and scd_change.dbt_change_type = 'insert' then
insert ("EMP_ID", "NAME", "TEAM", "LOAD_NUMBER", "LOADED_AT", "VALID_FROM", "VALID_TO")
values (scd_change."EMP_ID", scd_change."NAME", scd_change."TEAM", scd_change."LOAD_NUMBER", scd_change."LOADED_AT", scd_change."VALID_FROM", scd_change."VALID_TO");
