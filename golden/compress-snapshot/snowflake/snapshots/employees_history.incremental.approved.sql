select * from (
    select * from analytics.hr.employees
) as __dbt_sbq
where false
limit 0;

create or replace temporary table "ANALYTICS"."DEV"."EMPLOYEES_HISTORY__dbt_tmp" as (
    with snapshot_query as (
        select * from analytics.hr.employees
    ),
    snapshotted_data as (
        select *, employee_id as dbt_unique_key
        from "ANALYTICS"."DEV"."EMPLOYEES_HISTORY"
        where dbt_valid_to is null
    ),
    insertions_source_data as (
        select *, employee_id as dbt_unique_key,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
            coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to,
            md5(coalesce(cast(employee_id as varchar), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar), '')) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, employee_id as dbt_unique_key,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to
        from snapshot_query
    ),
    deletes_source_data as (
        select *, employee_id as dbt_unique_key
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
                    snapshotted_data."EMPLOYEE_ID" != source_data."EMPLOYEE_ID"
                    or (((snapshotted_data."EMPLOYEE_ID" is null) and not (source_data."EMPLOYEE_ID" is null)) or ((not snapshotted_data."EMPLOYEE_ID" is null) and (source_data."EMPLOYEE_ID" is null)))
                    or snapshotted_data."NAME" != source_data."NAME"
                    or (((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)))
                    or snapshotted_data."ROLE" != source_data."ROLE"
                    or (((snapshotted_data."ROLE" is null) and not (source_data."ROLE" is null)) or ((not snapshotted_data."ROLE" is null) and (source_data."ROLE" is null)))
                    or snapshotted_data."OFFICE" != source_data."OFFICE"
                    or (((snapshotted_data."OFFICE" is null) and not (source_data."OFFICE" is null)) or ((not snapshotted_data."OFFICE" is null) and (source_data."OFFICE" is null))))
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
                snapshotted_data."EMPLOYEE_ID" != source_data."EMPLOYEE_ID"
                or (((snapshotted_data."EMPLOYEE_ID" is null) and not (source_data."EMPLOYEE_ID" is null)) or ((not snapshotted_data."EMPLOYEE_ID" is null) and (source_data."EMPLOYEE_ID" is null)))
                or snapshotted_data."NAME" != source_data."NAME"
                or (((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)))
                or snapshotted_data."ROLE" != source_data."ROLE"
                or (((snapshotted_data."ROLE" is null) and not (source_data."ROLE" is null)) or ((not snapshotted_data."ROLE" is null) and (source_data."ROLE" is null)))
                or snapshotted_data."OFFICE" != source_data."OFFICE"
                or (((snapshotted_data."OFFICE" is null) and not (source_data."OFFICE" is null)) or ((not snapshotted_data."OFFICE" is null) and (source_data."OFFICE" is null))))
        )
    ),
    deletes as (
        select
            'delete' as dbt_change_type,
            source_data.*,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at,
            to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to,
            snapshotted_data.dbt_scd_id
        from snapshotted_data
        left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key
        where source_data.dbt_unique_key is null
    )
    select * from insertions
    union all
    select * from updates
    union all
    select * from deletes
);

begin;

merge into "ANALYTICS"."DEV"."EMPLOYEES_HISTORY" as DBT_INTERNAL_DEST
using "ANALYTICS"."DEV"."EMPLOYEES_HISTORY__dbt_tmp" as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and DBT_INTERNAL_DEST.dbt_valid_to is null
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert ("EMPLOYEE_ID", "NAME", "ROLE", "OFFICE", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID")
values ("EMPLOYEE_ID", "NAME", "ROLE", "OFFICE", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

commit;
