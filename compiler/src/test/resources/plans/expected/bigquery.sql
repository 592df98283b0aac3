-- base: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`base` OPTIONS() as ( select cast(1 as INT64) as id, cast('a' as string) as name, cast('2024-01-01' as timestamp) as seen_at limit 0 );

-- by_date: first-run full-refresh
create or replace table `analytics`.`dev`.`by_date` partition by day cluster by id OPTIONS( labels=[('a', 'b')], require_partition_filter=True, partition_expiration_days=3 ) as ( select id, date(seen_at) as day from `analytics`.`dev`.`base` );

-- by_date: incremental
create or replace table `analytics`.`dev`.`by_date__dbt_tmp` partition by day cluster by id OPTIONS( labels=[('a', 'b')], expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select id, date(seen_at) as day from `analytics`.`dev`.`base` );
merge into `analytics`.`dev`.`by_date` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`by_date__dbt_tmp` ) as DBT_INTERNAL_SOURCE on ( ( `DBT_INTERNAL_DEST`.`day` is null or `DBT_INTERNAL_DEST`.`day` is not null ) ) and ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`day` = DBT_INTERNAL_SOURCE.`day` when not matched then insert (`id`, `day`) values (`id`, `day`);

-- by_month: first-run full-refresh
create or replace table `analytics`.`dev`.`by_month` partition by date_trunc(day, month) OPTIONS() as ( select id, date(seen_at) as day from `analytics`.`dev`.`base` );

-- by_month: incremental
declare dbt_partitions_for_replacement array<date>;
create or replace table `analytics`.`dev`.`by_month__dbt_tmp` partition by date_trunc(day, month) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select id, date(seen_at) as day from `analytics`.`dev`.`base` );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct date_trunc(day, month) IGNORE NULLS) from `analytics`.`dev`.`by_month__dbt_tmp` );
merge into `analytics`.`dev`.`by_month` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`by_month__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and date_trunc(DBT_INTERNAL_DEST.day, month) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `day`) values (`id`, `day`);
drop table if exists `analytics`.`dev`.`by_month__dbt_tmp`;

-- by_range: first-run full-refresh
create or replace table `analytics`.`dev`.`by_range` partition by range_bucket( id, generate_array(0, 100, 10) ) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- by_range: incremental
declare dbt_partitions_for_replacement array<int64>;
create or replace table `analytics`.`dev`.`by_range__dbt_tmp` partition by range_bucket( id, generate_array(0, 100, 10) ) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from `analytics`.`dev`.`base` );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct (id - MOD(id - 0, 10)) IGNORE NULLS) from `analytics`.`dev`.`by_range__dbt_tmp` );
merge into `analytics`.`dev`.`by_range` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`by_range__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and (DBT_INTERNAL_DEST.id - MOD(DBT_INTERNAL_DEST.id - 0, 10)) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`by_range__dbt_tmp`;

-- change_append: first-run full-refresh
create or replace table `analytics`.`dev`.`change_append` OPTIONS() as ( select id, name from `analytics`.`dev`.`base` );

-- change_append: incremental
create or replace table `analytics`.`dev`.`change_append__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select id, seen_at, id as extra from `analytics`.`dev`.`base` );
merge into `analytics`.`dev`.`change_append` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`change_append__dbt_tmp` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `seen_at`, `extra`) values (`id`, `seen_at`, `extra`);

-- change_fail: first-run full-refresh
create or replace table `analytics`.`dev`.`change_fail` OPTIONS() as ( select id, name from `analytics`.`dev`.`base` );

-- change_fail: incremental
fails

-- change_ignore: first-run full-refresh
create or replace table `analytics`.`dev`.`change_ignore` OPTIONS() as ( select id, name from `analytics`.`dev`.`base` );

-- change_ignore: incremental
merge into `analytics`.`dev`.`change_ignore` as DBT_INTERNAL_DEST using ( select id, name, seen_at, id as extra from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`) values (`id`, `name`);

-- change_struct: first-run full-refresh
create or replace table `analytics`.`dev`.`change_struct` OPTIONS() as ( select struct(id) as s from `analytics`.`dev`.`base` );

-- change_struct: incremental
create or replace table `analytics`.`dev`.`change_struct__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select struct(id, name) as s from `analytics`.`dev`.`base` );
merge into `analytics`.`dev`.`change_struct` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`change_struct__dbt_tmp` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`s`) values (`s`);

-- change_sync: first-run full-refresh
create or replace table `analytics`.`dev`.`change_sync` OPTIONS() as ( select id, name from `analytics`.`dev`.`base` );

-- change_sync: incremental
create or replace table `analytics`.`dev`.`change_sync__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select id, seen_at, id as extra from `analytics`.`dev`.`base` );
alter table `analytics`.`dev`.`change_sync` drop column `name`;
merge into `analytics`.`dev`.`change_sync` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`change_sync__dbt_tmp` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at`,`extra` = DBT_INTERNAL_SOURCE.`extra` when not matched then insert (`id`, `seen_at`, `extra`) values (`id`, `seen_at`, `extra`);

-- change_type: first-run full-refresh
create or replace table `analytics`.`dev`.`change_type` OPTIONS() as ( select cast(id as INT64) as id, name from `analytics`.`dev`.`base` );

-- change_type: incremental
create or replace table `analytics`.`dev`.`change_type__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select cast(id as numeric) as id, name from `analytics`.`dev`.`base` );
create or replace table `analytics`.`dev`.`change_type` OPTIONS() as ( select CAST(`id` AS NUMERIC) AS `id`, `name` from `analytics`.`dev`.`change_type` );
merge into `analytics`.`dev`.`change_type` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`change_type__dbt_tmp` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`) values (`id`, `name`);

-- constraint_kinds: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`constraint_kinds` ( id INT64 primary key not enforced references `analytics`.`dev`.`base` (id) not enforced, name string default 'a', seen_at timestamp, constraint fk foreign key (id, name) references `analytics`.`dev`.`base` (id, name) not enforced, foreign key (id) references other (id) not enforced, constraint own exclude (id with =) ) OPTIONS() as ( select id, name, seen_at from ( select * from `analytics`.`dev`.`base` ) as model_subq );

-- copy_static: first-run full-refresh
create or replace table `analytics`.`dev`.`copy_static` partition by timestamp_trunc(seen_at, day) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- copy_static: incremental
create or replace table `analytics`.`dev`.`copy_static__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( ( select * from `analytics`.`dev`.`base` ) );
drop table if exists `analytics`.`dev`.`copy_static__dbt_tmp`;

-- custom_materialization: first-run full-refresh
create table if not exists dev.pre_inside (id int);
create or replace table `analytics`.`dev`.`custom_materialization` OPTIONS() as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_inside (id int);

-- custom_materialization: incremental
create table if not exists dev.pre_inside (id int);
create or replace table `analytics`.`dev`.`custom_materialization__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from `analytics`.`dev`.`base` );
delete from `analytics`.`dev`.`custom_materialization` as DBT_INTERNAL_DEST where (id) in ( select distinct id from `analytics`.`dev`.`custom_materialization__dbt_tmp` as DBT_INTERNAL_SOURCE );
insert into `analytics`.`dev`.`custom_materialization` (`id`, `name`, `seen_at`) ( select `id`, `name`, `seen_at` from `analytics`.`dev`.`custom_materialization__dbt_tmp` );
create table if not exists dev.post_inside (id int);

-- hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create or replace table `analytics`.`dev`.`hooks_ask` OPTIONS() as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_False_True (id int);

-- hooks_ask: incremental
create table if not exists dev.pre_True_False (id int);
merge into `analytics`.`dev`.`hooks_ask` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
create table if not exists dev.post_True_False (id int);

-- hooks_ask: full-refresh
create table if not exists dev.pre_False_False (id int);
create or replace table `analytics`.`dev`.`hooks_ask` OPTIONS() as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_False_False (id int);

-- incremental_contract: first-run full-refresh
create or replace table `analytics`.`dev`.`incremental_contract` ( name string not null, id INT64 not null, seen_at timestamp, constraint pk primary key (id, name) not enforced ) OPTIONS() as ( select name, id, seen_at from ( select * from `analytics`.`dev`.`base` ) as model_subq );

-- incremental_contract: incremental
create or replace table `analytics`.`dev`.`incremental_contract__dbt_tmp` ( name string not null, id INT64 not null, seen_at timestamp, constraint pk primary key (id, name) not enforced ) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select name, id, seen_at from ( select * from `analytics`.`dev`.`base` ) as model_subq );
merge into `analytics`.`dev`.`incremental_contract` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`incremental_contract__dbt_tmp` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`name`, `id`, `seen_at`) values (`name`, `id`, `seen_at`);

-- incremental_everything: first-run
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`incremental_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_inside (id int);
grant `select` on table `analytics`.`dev`.`incremental_everything` to "ann", "bob";
grant `insert` on table `analytics`.`dev`.`incremental_everything` to "cy";

-- incremental_everything: incremental
create table if not exists dev.pre_inside (id int);
set threads = 1;
merge into `analytics`.`dev`.`incremental_everything` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
create table if not exists dev.post_inside (id int);

-- incremental_everything: full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`incremental_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_inside (id int);

-- incremental_key: first-run full-refresh
create or replace table `analytics`.`dev`.`incremental_key` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- incremental_key: incremental
merge into `analytics`.`dev`.`incremental_key` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- incremental_keys: first-run full-refresh
create or replace table `analytics`.`dev`.`incremental_keys` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- incremental_keys: incremental
merge into `analytics`.`dev`.`incremental_keys` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (1 = 1) and (2 = 2) and ( DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id ) and ( DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name ) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- incremental_plain: first-run full-refresh
create or replace table `analytics`.`dev`.`incremental_plain` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- incremental_plain: incremental
merge into `analytics`.`dev`.`incremental_plain` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- ingestion_merge: first-run full-refresh
set x = 1;
create or replace table `analytics`.`dev`.`ingestion_merge`(`id` INT64, `name` STRING) partition by _PARTITIONDATE OPTIONS();
set x = 1;
insert into `analytics`.`dev`.`ingestion_merge` (_PARTITIONTIME, `id`, `name`) select TIMESTAMP(seen_at) as _PARTITIONTIME, * EXCEPT(seen_at) from ( select * from `analytics`.`dev`.`base` );

-- ingestion_merge: incremental
set x = 1;
create or replace table `analytics`.`dev`.`ingestion_merge__dbt_tmp`(`id` INT64, `name` STRING) partition by _PARTITIONDATE OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) );
declare _dbt_max_partition date default ( select max(seen_at) from `analytics`.`dev`.`ingestion_merge` where seen_at is not null );
set x = 1;
insert into `analytics`.`dev`.`ingestion_merge__dbt_tmp` (_PARTITIONTIME, `id`, `name`) select TIMESTAMP(seen_at) as _PARTITIONTIME, * EXCEPT(seen_at) from ( select * from `analytics`.`dev`.`base` where seen_at > _dbt_max_partition );
set x = 1;
merge into `analytics`.`dev`.`ingestion_merge` as DBT_INTERNAL_DEST using ( select _PARTITIONTIME,* from `analytics`.`dev`.`ingestion_merge__dbt_tmp` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`_PARTITIONTIME` = DBT_INTERNAL_SOURCE.`_PARTITIONTIME` when not matched then insert (`id`, `name`, `_PARTITIONTIME`) values (`id`, `name`, `_PARTITIONTIME`);

-- ingestion_table: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`ingestion_table`(`id` INT64, `name` STRING) partition by timestamp_trunc(_PARTITIONTIME, day) OPTIONS();

-- ingestion_time: first-run full-refresh
set x = 1;
create or replace table `analytics`.`dev`.`ingestion_time`(`id` INT64, `name` STRING) partition by timestamp_trunc(_PARTITIONTIME, day) OPTIONS();
set x = 1;
insert into `analytics`.`dev`.`ingestion_time` (_PARTITIONTIME, `id`, `name`) select TIMESTAMP(seen_at) as _PARTITIONTIME, * EXCEPT(seen_at) from ( select * from `analytics`.`dev`.`base` );

-- ingestion_time: incremental
set x = 1;
create or replace table `analytics`.`dev`.`ingestion_time__dbt_tmp`(`id` INT64, `name` STRING) partition by timestamp_trunc(_PARTITIONTIME, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) );
declare dbt_partitions_for_replacement array<timestamp>;
declare _dbt_max_partition timestamp default ( select max(seen_at) from `analytics`.`dev`.`ingestion_time` where seen_at is not null );
set x = 1;
insert into `analytics`.`dev`.`ingestion_time__dbt_tmp` (_PARTITIONTIME, `id`, `name`) select TIMESTAMP(seen_at) as _PARTITIONTIME, * EXCEPT(seen_at) from ( select * from `analytics`.`dev`.`base` where seen_at > _dbt_max_partition );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct _PARTITIONTIME IGNORE NULLS) from `analytics`.`dev`.`ingestion_time__dbt_tmp` );
merge into `analytics`.`dev`.`ingestion_time` as DBT_INTERNAL_DEST using ( select _PARTITIONTIME,* from `analytics`.`dev`.`ingestion_time__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST._PARTITIONTIME, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `_PARTITIONTIME`) values (`id`, `name`, `_PARTITIONTIME`);
drop table if exists `analytics`.`dev`.`ingestion_time__dbt_tmp`;

-- materialized_view: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
create materialized view if not exists `analytics`.`dev`.`materialized_view` OPTIONS( enable_refresh=True, refresh_interval_minutes=30, labels=[], tags=[] ) as select * from `analytics`.`dev`.`base`;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- materialized_view: incremental
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
call bq.refresh_materialized_view('analytics.dev.materialized_view');
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- materialized_view: full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
drop materialized view if exists `analytics`.`dev`.`materialized_view`;
create materialized view if not exists `analytics`.`dev`.`materialized_view` OPTIONS( enable_refresh=True, refresh_interval_minutes=30, labels=[], tags=[] ) as select * from `analytics`.`dev`.`base`;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- merge_exclude_columns: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_exclude_columns` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_exclude_columns: incremental
merge into `analytics`.`dev`.`merge_exclude_columns` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_header: first-run full-refresh
set threads = 1;
create or replace table `analytics`.`dev`.`merge_header` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_header: incremental
set threads = 1;
merge into `analytics`.`dev`.`merge_header` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_key: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_key` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_key: incremental
merge into `analytics`.`dev`.`merge_key` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (DBT_INTERNAL_DEST.id > 0) and (2 = 2) and ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_keys: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_keys` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_keys: incremental
merge into `analytics`.`dev`.`merge_keys` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (DBT_INTERNAL_DEST.id > 0) and ( DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id ) and ( DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name ) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_max_partition: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_max_partition` partition by datetime_trunc(seen_at, day) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_max_partition: incremental
merge into `analytics`.`dev`.`merge_max_partition` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` where seen_at > _dbt_max_partition ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`,`name` = DBT_INTERNAL_SOURCE.`name`,`seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_no_key: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_no_key` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_no_key: incremental
merge into `analytics`.`dev`.`merge_no_key` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_only_predicates: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_only_predicates` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_only_predicates: incremental
merge into `analytics`.`dev`.`merge_only_predicates` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on (1 = 1) and (FALSE) when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- merge_update_columns: first-run full-refresh
create or replace table `analytics`.`dev`.`merge_update_columns` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- merge_update_columns: incremental
merge into `analytics`.`dev`.`merge_update_columns` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set name = DBT_INTERNAL_SOURCE.name,seen_at = DBT_INTERNAL_SOURCE.seen_at when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- microbatch: first-run full-refresh
create or replace table `analytics`.`dev`.`microbatch` partition by timestamp_trunc(seen_at, day) OPTIONS() as ( select * from (select * from `analytics`.`dev`.`base` where cast(seen_at as timestamp) >= '2026-01-14 00:00:00+00:00' and cast(seen_at as timestamp) < '2026-01-15 00:00:00+00:00') );
declare dbt_partitions_for_replacement array<timestamp>;
create or replace table `analytics`.`dev`.`microbatch__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from (select * from `analytics`.`dev`.`base` where cast(seen_at as timestamp) >= '2026-01-15 00:00:00+00:00' and cast(seen_at as timestamp) < '2026-01-16 00:00:00+00:00') );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct timestamp_trunc(seen_at, day) IGNORE NULLS) from `analytics`.`dev`.`microbatch__dbt_tmp` );
merge into `analytics`.`dev`.`microbatch` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`microbatch__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST.seen_at, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`microbatch__dbt_tmp`;

-- microbatch: incremental
declare dbt_partitions_for_replacement array<timestamp>;
create or replace table `analytics`.`dev`.`microbatch__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from (select * from `analytics`.`dev`.`base` where cast(seen_at as timestamp) >= '2026-01-14 00:00:00+00:00' and cast(seen_at as timestamp) < '2026-01-15 00:00:00+00:00') );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct timestamp_trunc(seen_at, day) IGNORE NULLS) from `analytics`.`dev`.`microbatch__dbt_tmp` );
merge into `analytics`.`dev`.`microbatch` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`microbatch__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST.seen_at, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`microbatch__dbt_tmp`;
declare dbt_partitions_for_replacement array<timestamp>;
create or replace table `analytics`.`dev`.`microbatch__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from (select * from `analytics`.`dev`.`base` where cast(seen_at as timestamp) >= '2026-01-15 00:00:00+00:00' and cast(seen_at as timestamp) < '2026-01-16 00:00:00+00:00') );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct timestamp_trunc(seen_at, day) IGNORE NULLS) from `analytics`.`dev`.`microbatch__dbt_tmp` );
merge into `analytics`.`dev`.`microbatch` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`microbatch__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST.seen_at, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`microbatch__dbt_tmp`;

-- nested_contract: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`nested_contract` ( items array<struct<n int64>>, person struct<who struct<first string not null>, age int64> not null, `inline` struct<b int64> ) OPTIONS() as ( select items, IF(person IS NULL, NULL, STRUCT(IF(person.who IS NULL, NULL, STRUCT(person.who.first AS first)) AS who, person.age AS age)) AS person, IF(`inline` IS NULL, NULL, STRUCT(`inline`.b AS b)) AS `inline` from ( select [struct(id as n)] as items, struct(struct(name as first) as who, id as age) as person, struct(id as b) as inline from `analytics`.`dev`.`base` ) as model_subq );

-- options: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`options` partition by timestamp_trunc(seen_at, hour) cluster by id, name OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 6 hour), description="""A \"quoted\"\nand $long$""", labels=[('a', 'b'), ('c', '')], kms_key_name='key', require_partition_filter=True, partition_expiration_days=7, enable_change_history=True ) as ( select * from `analytics`.`dev`.`base` );

-- overwrite_dynamic: first-run full-refresh
set x = 1;
create or replace table `analytics`.`dev`.`overwrite_dynamic` partition by timestamp_trunc(seen_at, day) OPTIONS( require_partition_filter=True ) as ( select * from `analytics`.`dev`.`base` );

-- overwrite_dynamic: incremental
declare dbt_partitions_for_replacement array<timestamp>;
declare _dbt_max_partition timestamp default ( select max(seen_at) from `analytics`.`dev`.`overwrite_dynamic` where seen_at is not null );
set x = 1;
create or replace table `analytics`.`dev`.`overwrite_dynamic__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from `analytics`.`dev`.`base` where seen_at > _dbt_max_partition );
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct timestamp_trunc(seen_at, day) IGNORE NULLS) from `analytics`.`dev`.`overwrite_dynamic__dbt_tmp` );
merge into `analytics`.`dev`.`overwrite_dynamic` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`overwrite_dynamic__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST.seen_at, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`overwrite_dynamic__dbt_tmp`;

-- overwrite_dynamic_change: first-run full-refresh
create or replace table `analytics`.`dev`.`overwrite_dynamic_change` partition by timestamp_trunc(seen_at, day) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- overwrite_dynamic_change: incremental
declare _dbt_max_partition timestamp default ( select max(seen_at) from `analytics`.`dev`.`overwrite_dynamic_change` where seen_at is not null );
create or replace table `analytics`.`dev`.`overwrite_dynamic_change__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from `analytics`.`dev`.`base` where seen_at > _dbt_max_partition );
declare dbt_partitions_for_replacement array<timestamp>;
set (dbt_partitions_for_replacement) = ( select as struct array_agg(distinct timestamp_trunc(seen_at, day) IGNORE NULLS) from `analytics`.`dev`.`overwrite_dynamic_change__dbt_tmp` );
merge into `analytics`.`dev`.`overwrite_dynamic_change` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`overwrite_dynamic_change__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(DBT_INTERNAL_DEST.seen_at, day) in unnest(dbt_partitions_for_replacement) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`overwrite_dynamic_change__dbt_tmp`;

-- overwrite_static: first-run full-refresh
set x = 1;
create or replace table `analytics`.`dev`.`overwrite_static` partition by timestamp_trunc(seen_at, day) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- overwrite_static: incremental
set x = 1;
merge into `analytics`.`dev`.`overwrite_static` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`base` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(dbt_internal_dest.seen_at, day) in ( timestamp('2024-01-01'), current_timestamp ) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);

-- overwrite_static_change: first-run full-refresh
set x = 1;
create or replace table `analytics`.`dev`.`overwrite_static_change` partition by timestamp_trunc(seen_at, day) OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- overwrite_static_change: incremental
set x = 1;
create or replace table `analytics`.`dev`.`overwrite_static_change__dbt_tmp` partition by timestamp_trunc(seen_at, day) OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( select * from `analytics`.`dev`.`base` );
merge into `analytics`.`dev`.`overwrite_static_change` as DBT_INTERNAL_DEST using ( select * from `analytics`.`dev`.`overwrite_static_change__dbt_tmp` ) as DBT_INTERNAL_SOURCE on FALSE when not matched by source and timestamp_trunc(dbt_internal_dest.seen_at, day) in ( timestamp('2024-01-01') ) then delete when not matched then insert (`id`, `name`, `seen_at`) values (`id`, `name`, `seen_at`);
drop table if exists `analytics`.`dev`.`overwrite_static_change__dbt_tmp`;

-- table_contract: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`table_contract` ( name string not null, id INT64 not null, seen_at timestamp, constraint pk primary key (id, name) not enforced ) OPTIONS() as ( select name, id, seen_at from ( select * from `analytics`.`dev`.`base` ) as model_subq );

-- table_everything: first-run
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`table_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_inside (id int);
grant `select` on table `analytics`.`dev`.`table_everything` to "ann", "bob";
grant `insert` on table `analytics`.`dev`.`table_everything` to "cy";

-- table_everything: incremental full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`table_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_inside (id int);

-- table_hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create or replace table `analytics`.`dev`.`table_hooks_ask` OPTIONS() as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_False_True (id int);

-- table_hooks_ask: incremental full-refresh
create table if not exists dev.pre_False_False (id int);
create or replace table `analytics`.`dev`.`table_hooks_ask` OPTIONS() as ( select * from `analytics`.`dev`.`base` );
create table if not exists dev.post_False_False (id int);

-- table_plain: first-run incremental full-refresh
create or replace table `analytics`.`dev`.`table_plain` OPTIONS() as ( select * from `analytics`.`dev`.`base` );

-- view_contract: first-run incremental full-refresh
create or replace view `analytics`.`dev`.`view_contract` OPTIONS() as select * from `analytics`.`dev`.`base`;

-- view_everything: first-run
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace view `analytics`.`dev`.`view_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as select * from `analytics`.`dev`.`base`;
grant `select` on view `analytics`.`dev`.`view_everything` to "ann", "bob";
grant `insert` on view `analytics`.`dev`.`view_everything` to "cy";
create table if not exists dev.post_inside (id int);

-- view_everything: incremental full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace view `analytics`.`dev`.`view_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as select * from `analytics`.`dev`.`base`;
create table if not exists dev.post_inside (id int);

-- view_options: first-run incremental full-refresh
create or replace view `analytics`.`dev`.`view_options` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 6 hour), labels=[('m', 'n'), ('a', 'b')], tags=[('k', 'v')] ) as select * from `analytics`.`dev`.`base`;

-- view_plain: first-run incremental full-refresh
create or replace view `analytics`.`dev`.`view_plain` OPTIONS() as select * from `analytics`.`dev`.`base`;

-- view_refreshed: first-run
create materialized view if not exists `analytics`.`dev`.`view_refreshed` partition by timestamp_trunc(seen_at, day) cluster by id OPTIONS( enable_refresh=True, refresh_interval_minutes=5.0, max_staleness=INTERVAL 1 HOUR, kms_key_name='key', labels=[('a', 'b')], tags=[] ) as select * from `analytics`.`dev`.`base`;
grant `select` on materialized_view `analytics`.`dev`.`view_refreshed` to "ann", "bob";
grant `insert` on materialized_view `analytics`.`dev`.`view_refreshed` to "cy";

-- view_refreshed: incremental
call bq.refresh_materialized_view('analytics.dev.view_refreshed');

-- view_refreshed: full-refresh
drop materialized view if exists `analytics`.`dev`.`view_refreshed`;
create materialized view if not exists `analytics`.`dev`.`view_refreshed` partition by timestamp_trunc(seen_at, day) cluster by id OPTIONS( enable_refresh=True, refresh_interval_minutes=5.0, max_staleness=INTERVAL 1 HOUR, kms_key_name='key', labels=[('a', 'b')], tags=[] ) as select * from `analytics`.`dev`.`base`;

-- snapshot_added_column: first-run
create or replace table `analytics`.`dev`.`snapshot_added_column` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_added_column: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_added_column__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select *, id as extra from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_added_column` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data.`id`,snapshotted_data.`name`,snapshotted_data.`seen_at`,source_data.`extra`,snapshotted_data.dbt_unique_key as dbt_unique_key, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, to_hex(md5(concat(coalesce(cast(dbt_scd_id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
merge into `analytics`.`dev`.`snapshot_added_column` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_added_column__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `extra`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`, `dbt_is_deleted`) values (`id`, `name`, `seen_at`, `extra`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`, `dbt_is_deleted`);

-- snapshot_check_all: first-run
create or replace table `analytics`.`dev`.`snapshot_check_all` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_check_all: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_check_all__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_check_all` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.`id` != source_data.`id` or ( ((snapshotted_data.`id` is null) and not (source_data.`id` is null)) or ((not snapshotted_data.`id` is null) and (source_data.`id` is null)) ) or snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ) or snapshotted_data.`seen_at` != source_data.`seen_at` or ( ((snapshotted_data.`seen_at` is null) and not (source_data.`seen_at` is null)) or ((not snapshotted_data.`seen_at` is null) and (source_data.`seen_at` is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.`id` != source_data.`id` or ( ((snapshotted_data.`id` is null) and not (source_data.`id` is null)) or ((not snapshotted_data.`id` is null) and (source_data.`id` is null)) ) or snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ) or snapshotted_data.`seen_at` != source_data.`seen_at` or ( ((snapshotted_data.`seen_at` is null) and not (source_data.`seen_at` is null)) or ((not snapshotted_data.`seen_at` is null) and (source_data.`seen_at` is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into `analytics`.`dev`.`snapshot_check_all` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_check_all__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- snapshot_check_expression: first-run
create or replace table `analytics`.`dev`.`snapshot_check_expression` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id || name as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), cast('9999-12-31' as timestamp)) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_check_expression: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_check_expression__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id || name as dbt_unique_key from `analytics`.`dev`.`snapshot_check_expression` where ( (dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null ) ), insertions_source_data as ( select *, id || name as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), cast('9999-12-31' as timestamp)) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id || name as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id || name as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id || name as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into `analytics`.`dev`.`snapshot_check_expression` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_check_expression__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and ((DBT_INTERNAL_DEST.dbt_valid_to = cast('9999-12-31' as timestamp)) or DBT_INTERNAL_DEST.dbt_valid_to is null) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- snapshot_check_keys: first-run
create or replace table `analytics`.`dev`.`snapshot_check_keys` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_check_keys: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_check_keys__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from `analytics`.`dev`.`snapshot_check_keys` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data.`id`,snapshotted_data.`name`,snapshotted_data.`seen_at`,snapshotted_data.id as dbt_unique_key_1, snapshotted_data.name as dbt_unique_key_2, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, to_hex(md5(concat(coalesce(cast(dbt_scd_id as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
merge into `analytics`.`dev`.`snapshot_check_keys` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_check_keys__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`, `dbt_is_deleted`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`, `dbt_is_deleted`);

-- snapshot_clustered: first-run
create or replace table `analytics`.`dev`.`snapshot_clustered` cluster by id OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_clustered: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_clustered__dbt_tmp` cluster by id OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_clustered` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into `analytics`.`dev`.`snapshot_clustered` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_clustered__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- snapshot_custom_strategy: first-run
create or replace table `analytics`.`dev`.`snapshot_custom_strategy` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), '')))) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_custom_strategy: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_custom_strategy__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_custom_strategy` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( source_data.name > snapshotted_data.name ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( source_data.name > snapshotted_data.name ) ) select * from insertions union all select * from updates );
merge into `analytics`.`dev`.`snapshot_custom_strategy` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_custom_strategy__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- snapshot_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`snapshot_everything` OPTIONS( description="""A \"quoted\"\nand $long$""" ) as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );
grant `select` on table `analytics`.`dev`.`snapshot_everything` to "ann", "bob";
grant `insert` on table `analytics`.`dev`.`snapshot_everything` to "cy";
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace table `analytics`.`dev`.`snapshot_everything__dbt_tmp` OPTIONS( description="""A \"quoted\"\nand $long$""", expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_everything` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into `analytics`.`dev`.`snapshot_everything` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_everything__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_old_flag: first-run
create or replace table `analytics`.`dev`.`snapshot_old_flag` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_old_flag: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_old_flag__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from `analytics`.`dev`.`snapshot_old_flag` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(name as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into `analytics`.`dev`.`snapshot_old_flag` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_old_flag__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- snapshot_renamed: first-run
create or replace table `analytics`.`dev`.`snapshot_renamed` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as version, seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , 'False' as gone from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_renamed: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_renamed__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_renamed` where ( (ends = cast('9999-12-31' as timestamp)) or ends is null ) ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as version from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, seen_at as ends from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as gone from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.version, snapshotted_data.gone from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as starts, current_timestamp() as touched, current_timestamp() as ends, snapshotted_data.version, snapshotted_data.gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data.`id`,snapshotted_data.`name`,snapshotted_data.`seen_at`,snapshotted_data.dbt_unique_key as dbt_unique_key, current_timestamp() as starts, current_timestamp() as touched, snapshotted_data.ends as ends, to_hex(md5(concat(coalesce(cast(version as string), ''), '|',coalesce(cast( current_timestamp() as string), '')))) as version, 'True' as gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
merge into `analytics`.`dev`.`snapshot_renamed` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_renamed__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.version = DBT_INTERNAL_DEST.version when matched and ((DBT_INTERNAL_DEST.ends = cast('9999-12-31' as timestamp)) or DBT_INTERNAL_DEST.ends is null) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set ends = DBT_INTERNAL_SOURCE.ends when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `touched`, `starts`, `ends`, `version`, `gone`) values (`id`, `name`, `seen_at`, `touched`, `starts`, `ends`, `version`, `gone`);

-- snapshot_timestamp: first-run
create or replace table `analytics`.`dev`.`snapshot_timestamp` OPTIONS() as ( select *, to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from `analytics`.`dev`.`base` ) sbq );

-- snapshot_timestamp: incremental full-refresh
create or replace table `analytics`.`dev`.`snapshot_timestamp__dbt_tmp` OPTIONS( expiration_timestamp=TIMESTAMP_ADD(CURRENT_TIMESTAMP(), INTERVAL 12 hour) ) as ( with snapshot_query as ( select * from `analytics`.`dev`.`base` ), snapshotted_data as ( select *, id as dbt_unique_key from `analytics`.`dev`.`snapshot_timestamp` where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , to_hex(md5(concat(coalesce(cast(id as string), ''), '|',coalesce(cast(seen_at as string), '')))) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into `analytics`.`dev`.`snapshot_timestamp` as DBT_INTERNAL_DEST using `analytics`.`dev`.`snapshot_timestamp__dbt_tmp` as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`) values (`id`, `name`, `seen_at`, `dbt_updated_at`, `dbt_valid_from`, `dbt_valid_to`, `dbt_scd_id`);

-- test_plain: first-run incremental full-refresh

-- test_stored: first-run incremental full-refresh
set threads = 1;
create or replace table `analytics`.`dev_dbt_test__audit`.`test_stored` OPTIONS() as ( select * from `analytics`.`dev`.`base` limit 7 );

-- test_stored_view: first-run incremental full-refresh
create or replace view `analytics`.`dev_dbt_test__audit`.`test_stored_view` OPTIONS() as select * from `analytics`.`dev`.`base`;
