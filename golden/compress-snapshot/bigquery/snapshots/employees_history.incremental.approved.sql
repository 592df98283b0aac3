select * from (
    select * from `analytics`.`hr`.`employees`
) as __dbt_sbq
where false and current_timestamp() = current_timestamp()
limit 0;

create or replace table `analytics`.`dev`.`employees_history__dbt_tmp`
options(expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour))
as (
    with snapshot_query as (
        select * from `analytics`.`hr`.`employees`
    ),
    snapshotted_data as (
        select *, employee_id as dbt_unique_key
        from `analytics`.`dev`.`employees_history`
        where dbt_valid_to is null
    ),
    insertions_source_data as (
        select *, employee_id as dbt_unique_key,
            current_timestamp()
            as dbt_updated_at,
            current_timestamp()
            as dbt_valid_from,
            coalesce(nullif(
                current_timestamp()
                ,
                current_timestamp()
            ), null) as dbt_valid_to,
            to_hex(md5(concat(coalesce(cast(employee_id as string), ''), '|', coalesce(cast(
                current_timestamp()
                as string), '')))) as dbt_scd_id
        from snapshot_query
    ),
    updates_source_data as (
        select *, employee_id as dbt_unique_key,
            current_timestamp()
            as dbt_updated_at,
            current_timestamp()
            as dbt_valid_from,
            current_timestamp()
            as dbt_valid_to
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
                    snapshotted_data.`employee_id` != source_data.`employee_id`
                    or (((snapshotted_data.`employee_id` is null) and not (source_data.`employee_id` is null)) or ((not snapshotted_data.`employee_id` is null) and (source_data.`employee_id` is null)))
                    or snapshotted_data.`name` != source_data.`name`
                    or (((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)))
                    or snapshotted_data.`role` != source_data.`role`
                    or (((snapshotted_data.`role` is null) and not (source_data.`role` is null)) or ((not snapshotted_data.`role` is null) and (source_data.`role` is null)))
                    or snapshotted_data.`office` != source_data.`office`
                    or (((snapshotted_data.`office` is null) and not (source_data.`office` is null)) or ((not snapshotted_data.`office` is null) and (source_data.`office` is null))))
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
                snapshotted_data.`employee_id` != source_data.`employee_id`
                or (((snapshotted_data.`employee_id` is null) and not (source_data.`employee_id` is null)) or ((not snapshotted_data.`employee_id` is null) and (source_data.`employee_id` is null)))
                or snapshotted_data.`name` != source_data.`name`
                or (((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)))
                or snapshotted_data.`role` != source_data.`role`
                or (((snapshotted_data.`role` is null) and not (source_data.`role` is null)) or ((not snapshotted_data.`role` is null) and (source_data.`role` is null)))
                or snapshotted_data.`office` != source_data.`office`
                or (((snapshotted_data.`office` is null) and not (source_data.`office` is null)) or ((not snapshotted_data.`office` is null) and (source_data.`office` is null))))
        )
    ),
    deletes as (
        select
            'delete' as dbt_change_type,
            source_data.*,
            current_timestamp() as dbt_valid_from,
            current_timestamp() as dbt_updated_at,
            current_timestamp() as dbt_valid_to,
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

merge into `analytics`.`dev`.`employees_history` as DBT_INTERNAL_DEST
using `analytics`.`dev`.`employees_history__dbt_tmp` as DBT_INTERNAL_SOURCE
    on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id
when matched
    and DBT_INTERNAL_DEST.dbt_valid_to is null
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
    then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
    then insert (`employee_id`, `name`, `role`, `office`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`)
values (`employee_id`, `name`, `role`, `office`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- API: delete `analytics`.`dev`.`employees_history__dbt_tmp`
