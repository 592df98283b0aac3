select * from (
    select team, city from (
        select emp_id, team, city from "analytics"."hr"."employee"
    ) subq
) as __dbt_sbq
where false
limit 0;

create temporary table "employee_audit__dbt_tmp" as (
    with snapshot_query as (
        select emp_id, team, city from "analytics"."hr"."employee"
    ),
    snapshotted_data as (
        select *, emp_id as dbt_unique_key
        from "analytics"."dev"."employee_audit"
        where dbt_valid_to is null
    ),
    insertions_source_data as (
        select *, emp_id as dbt_unique_key,
            getdate()::timestamp as dbt_updated_at,
            getdate()::timestamp as dbt_valid_from,
            coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to,
            md5(coalesce(cast(emp_id as varchar), '') || '|' || coalesce(cast(getdate()::timestamp as varchar), '')) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, emp_id as dbt_unique_key,
            getdate()::timestamp as dbt_updated_at,
            getdate()::timestamp as dbt_valid_from,
            getdate()::timestamp as dbt_valid_to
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
                    snapshotted_data."team" != source_data."team"
                    or (((snapshotted_data."team" is null) and not (source_data."team" is null)) or ((not snapshotted_data."team" is null) and (source_data."team" is null)))
                    or snapshotted_data."city" != source_data."city"
                    or (((snapshotted_data."city" is null) and not (source_data."city" is null)) or ((not snapshotted_data."city" is null) and (source_data."city" is null))))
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
                snapshotted_data."team" != source_data."team"
                or (((snapshotted_data."team" is null) and not (source_data."team" is null)) or ((not snapshotted_data."team" is null) and (source_data."team" is null)))
                or snapshotted_data."city" != source_data."city"
                or (((snapshotted_data."city" is null) and not (source_data."city" is null)) or ((not snapshotted_data."city" is null) and (source_data."city" is null))))
        )
    )
    select * from insertions
    union all
    select * from updates
);

update "analytics"."dev"."employee_audit"
set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
from "employee_audit__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."employee_audit".dbt_scd_id::text
    and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text)
    and "analytics"."dev"."employee_audit".dbt_valid_to is null;

insert into "analytics"."dev"."employee_audit" ("emp_id", "team", "city", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id")
select DBT_INTERNAL_SOURCE."emp_id", DBT_INTERNAL_SOURCE."team", DBT_INTERNAL_SOURCE."city", DBT_INTERNAL_SOURCE."dbt_updated_at", DBT_INTERNAL_SOURCE."dbt_valid_from", DBT_INTERNAL_SOURCE."dbt_valid_to", DBT_INTERNAL_SOURCE."dbt_scd_id"
from "employee_audit__dbt_tmp" as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
