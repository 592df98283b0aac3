select * from (
    select
        emp_id,
        name,
        team,
        row_number() over (order by emp_id desc) as load_number,
        current_timestamp()
        as loaded_at
    from `analytics`.`hr`.`employee`
) as __dbt_sbq
where false and current_timestamp() = current_timestamp()
limit 0;

create or replace table `analytics`.`dev`.`employee_history__dbt_tmp`
options(expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour))
as (
    with snapshot_query as (
        select
            emp_id,
            name,
            team,
            row_number() over (order by emp_id desc) as load_number,
            current_timestamp()
            as loaded_at
        from `analytics`.`hr`.`employee`
    ),
    scd_clock as (
        select max(scd_day) as scd_today
        from (
            select cast(current_timestamp() as date) as scd_day
            union all
            select max(case when (valid_to is null or valid_to = cast('9999-12-31' as date)) then valid_from else valid_to end)
            from `analytics`.`dev`.`employee_history`
        ) scd_days
    ),
    scd_recent as (
        select
            snapshotted_data.`emp_id`,
            snapshotted_data.valid_from,
            snapshotted_data.valid_to,
            scd_clock.scd_today,
            min(case
                when source_data.`emp_id` is not null
                and (snapshotted_data.`name` = source_data.`name` or (snapshotted_data.`name` is null and source_data.`name` is null))
                and (snapshotted_data.`team` = source_data.`team` or (snapshotted_data.`team` is null and source_data.`team` is null))
                then snapshotted_data.valid_from
            end) over (partition by snapshotted_data.`emp_id`) as scd_agreeing_start
        from `analytics`.`dev`.`employee_history` as snapshotted_data
        cross join scd_clock
        left join snapshot_query as source_data
            on source_data.`emp_id` = snapshotted_data.`emp_id`
        where snapshotted_data.valid_to >= scd_clock.scd_today
    ),
    scd_judged as (
        select
            *,
            case when valid_from = scd_agreeing_start then cast('9999-12-31' as date) else scd_today end as scd_end
        from scd_recent
    )
    select
        cast('insert' as string) as dbt_change_type,
        source_data.*,
        scd_clock.scd_today as valid_from,
        cast('9999-12-31' as date) as valid_to
    from snapshot_query as source_data
    cross join scd_clock
    left join scd_recent
        on source_data.`emp_id` = scd_recent.`emp_id`
        and scd_recent.valid_from = scd_recent.scd_agreeing_start
    where scd_recent.valid_from is null
    union all
    select
        case when scd_end = valid_from then 'delete' else 'update' end,
        scd_judged.`emp_id`,
        source_data.`name`,
        source_data.`team`,
        source_data.`load_number`,
        source_data.`loaded_at`,
        valid_from,
        scd_end
    from scd_judged
    left join snapshot_query as source_data
        on source_data.`emp_id` = scd_judged.`emp_id`
    where scd_end <> valid_to
);

merge into `analytics`.`dev`.`employee_history` as scd_target
using `analytics`.`dev`.`employee_history__dbt_tmp` as scd_change
    on scd_target.emp_id = scd_change.emp_id and scd_target.valid_from = scd_change.valid_from
    and scd_change.dbt_change_type <> 'insert'
when matched and scd_change.dbt_change_type = 'delete' then delete
when matched then update set valid_to = scd_change.valid_to
when not matched and scd_change.dbt_change_type = 'insert' then
insert (`emp_id`, `name`, `team`, `load_number`, `loaded_at`, `valid_from`, `valid_to`)
values (scd_change.`emp_id`, scd_change.`name`, scd_change.`team`, scd_change.`load_number`, scd_change.`loaded_at`, scd_change.`valid_from`, scd_change.`valid_to`);

-- API: delete `analytics`.`dev`.`employee_history__dbt_tmp`
