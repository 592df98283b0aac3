select * from (
    select team, city from (
        select emp_id, team, city from analytics.hr.employee
    ) subq
) as __dbt_sbq
where false
limit 0;

create or replace temporary table "ANALYTICS"."DEV"."EMPLOYEE_AUDIT__dbt_tmp" as (
    with snapshot_query as (
        select emp_id, team, city from analytics.hr.employee
    ),
    snapshotted_data as (
        select *, emp_id as dbt_unique_key
        from "ANALYTICS"."DEV"."EMPLOYEE_AUDIT"
        where dbt_valid_to is null
    ),
    insertions_source_data as (
        select *, emp_id as dbt_unique_key,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
            coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to,
            md5(coalesce(cast(emp_id as varchar), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar), '')) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, emp_id as dbt_unique_key,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to
        from snapshot_query
    ),
    insertions as (
        select
            'insert' as dbt_change_type,
            source_data.*
        from insertions_source_data as source_data
        left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where snapshotted_data.dbt_unique_key is null
            or (snapshotted_data.dbt_unique_key is not null and (
                (
                    snapshotted_data."TEAM" != source_data."TEAM"
                    or (((snapshotted_data."TEAM" is null) and not (source_data."TEAM" is null)) or ((not snapshotted_data."TEAM" is null) and (source_data."TEAM" is null)))
                    or snapshotted_data."CITY" != source_data."CITY"
                    or (((snapshotted_data."CITY" is null) and not (source_data."CITY" is null)) or ((not snapshotted_data."CITY" is null) and (source_data."CITY" is null))))
            ))
    ),
    updates as (
        select
            'update' as dbt_change_type,
            source_data.*,
            snapshotted_data.dbt_scd_id
        from updates_source_data as source_data
        join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where (
            (
                snapshotted_data."TEAM" != source_data."TEAM"
                or (((snapshotted_data."TEAM" is null) and not (source_data."TEAM" is null)) or ((not snapshotted_data."TEAM" is null) and (source_data."TEAM" is null)))
                or snapshotted_data."CITY" != source_data."CITY"
                or (((snapshotted_data."CITY" is null) and not (source_data."CITY" is null)) or ((not snapshotted_data."CITY" is null) and (source_data."CITY" is null))))
        )
    )
    select * from insertions
    union all
    select * from updates
);

begin;

merge into "ANALYTICS"."DEV"."EMPLOYEE_AUDIT" as DBT_INTERNAL_DEST
using "ANALYTICS"."DEV"."EMPLOYEE_AUDIT__dbt_tmp" as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and DBT_INTERNAL_DEST.dbt_valid_to is null
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert ("EMP_ID", "TEAM", "CITY", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID")
values ("EMP_ID", "TEAM", "CITY", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

commit;
