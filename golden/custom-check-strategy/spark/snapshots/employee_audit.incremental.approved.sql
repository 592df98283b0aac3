select * from (
    select team, city from (
        select emp_id, team, city from hr.employee
    ) subq
) as __dbt_sbq
where false
limit 0;

create or replace view dev.employee_audit__dbt_tmp
as
with snapshot_query as (
    select emp_id, team, city from hr.employee
),

snapshotted_data as (
    select *, emp_id as dbt_unique_key
    from dev.employee_audit
    where dbt_valid_to is null
),

insertions_source_data as (
    select *, emp_id as dbt_unique_key,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        coalesce(nullif(
            current_timestamp()
            ,
            current_timestamp()
        ), null) as dbt_valid_to,
        md5(coalesce(cast(emp_id as string), '') || '|' || coalesce(cast(
            current_timestamp()
            as string), '')) as dbt_scd_id
    from snapshot_query
),

updates_source_data as (
    select *, emp_id as dbt_unique_key,
        current_timestamp()
        as dbt_updated_at,
        current_timestamp()
        as dbt_valid_from,
        current_timestamp()
        as dbt_valid_to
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
                snapshotted_data.`team` != source_data.`team`
                or (((snapshotted_data.`team` is null) and not (source_data.`team` is null)) or ((not snapshotted_data.`team` is null) and (source_data.`team` is null)))
                or snapshotted_data.`city` != source_data.`city`
                or (((snapshotted_data.`city` is null) and not (source_data.`city` is null)) or ((not snapshotted_data.`city` is null) and (source_data.`city` is null))))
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
            snapshotted_data.`team` != source_data.`team`
            or (((snapshotted_data.`team` is null) and not (source_data.`team` is null)) or ((not snapshotted_data.`team` is null) and (source_data.`team` is null)))
            or snapshotted_data.`city` != source_data.`city`
            or (((snapshotted_data.`city` is null) and not (source_data.`city` is null)) or ((not snapshotted_data.`city` is null) and (source_data.`city` is null))))
    )
)

select * from insertions
union all
select * from updates;

merge into dev.employee_audit as DBT_INTERNAL_DEST
using dev.employee_audit__dbt_tmp as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and DBT_INTERNAL_DEST.dbt_valid_to is null
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert *;

drop view if exists dev.employee_audit__dbt_tmp;
