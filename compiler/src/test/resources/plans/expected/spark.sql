-- append: first-run
create table dev.append as select * from dev.base;

-- append: incremental
create or replace temporary view append__dbt_tmp as select * from dev.base;
insert into table dev.append select `id`, `name`, `seen_at` from append__dbt_tmp;

-- append: full-refresh
drop table if exists dev.append;
create table dev.append as select * from dev.base;

-- base: first-run incremental full-refresh
drop table if exists dev.base;
create table dev.base as select cast(1 as integer) as id, cast('a' as string) as name, cast('2024-01-01' as timestamp) as seen_at limit 0;

-- change_append: first-run full-refresh
create or replace table dev.change_append using delta as select id, name from dev.base;

-- change_append: incremental
create or replace temporary view change_append__dbt_tmp as select id, seen_at, id as extra from dev.base;
alter table dev.change_append add columns `seen_at` timestamp, `extra` int;
insert into table dev.change_append select `id`, `name`, `seen_at`, `extra` from change_append__dbt_tmp;

-- change_fail: first-run
create table dev.change_fail as select id, name from dev.base;

-- change_fail: incremental
fails

-- change_fail: full-refresh
drop table if exists dev.change_fail;
create table dev.change_fail as select id, name from dev.base;

-- change_ignore: first-run
create table dev.change_ignore as select id, name from dev.base;

-- change_ignore: incremental
create or replace temporary view change_ignore__dbt_tmp as select id, name, seen_at, id as extra from dev.base;
insert into table dev.change_ignore select `id`, `name` from change_ignore__dbt_tmp;

-- change_ignore: full-refresh
drop table if exists dev.change_ignore;
create table dev.change_ignore as select id, name from dev.base;

-- change_sync: first-run full-refresh
create or replace table dev.change_sync using delta as select id, name from dev.base;

-- change_sync: incremental
fails

-- change_type: first-run full-refresh
create or replace table dev.change_type using delta as select cast(id as integer) as id, name from dev.base;

-- change_type: incremental
create or replace temporary view change_type__dbt_tmp as select cast(id as decimal(10,2)) as id, name from dev.base;
alter table dev.change_type alter column id type decimal(10, 2);
insert into table dev.change_type select `id`, `name` from change_type__dbt_tmp;

-- custom_materialization: first-run
create table if not exists dev.pre_inside (id int);
create table dev.custom_materialization as select * from dev.base;
create table if not exists dev.post_inside (id int);

-- custom_materialization: incremental
create table if not exists dev.pre_inside (id int);
create or replace temporary view custom_materialization__dbt_tmp as select * from dev.base;
delete from dev.custom_materialization as DBT_INTERNAL_DEST where (id) in ( select distinct id from custom_materialization__dbt_tmp as DBT_INTERNAL_SOURCE );
insert into dev.custom_materialization (`id`, `name`, `seen_at`) ( select `id`, `name`, `seen_at` from custom_materialization__dbt_tmp );
create table if not exists dev.post_inside (id int);

-- custom_materialization: full-refresh
create table if not exists dev.pre_inside (id int);
drop table if exists dev.custom_materialization;
create table dev.custom_materialization as select * from dev.base;
create table if not exists dev.post_inside (id int);

-- delta_table: first-run
drop table if exists dev.delta_table;
create or replace table dev.delta_table using delta partitioned by (name) as select * from dev.base;

-- delta_table: incremental full-refresh
create or replace table dev.delta_table using delta partitioned by (name) as select * from dev.base;

-- hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create table dev.hooks_ask as select * from dev.base;
create table if not exists dev.post_False_True (id int);

-- hooks_ask: incremental
create table if not exists dev.pre_True_False (id int);
create or replace temporary view hooks_ask__dbt_tmp as select * from dev.base;
insert into table dev.hooks_ask select `id`, `name`, `seen_at` from hooks_ask__dbt_tmp;
create table if not exists dev.post_True_False (id int);

-- hooks_ask: full-refresh
create table if not exists dev.pre_False_False (id int);
drop table if exists dev.hooks_ask;
create table dev.hooks_ask as select * from dev.base;
create table if not exists dev.post_False_True (id int);

-- hudi: first-run
create table dev.hudi using hudi options (primaryKey "id" ) as select * from dev.base;

-- hudi: incremental
create or replace temporary view hudi__dbt_tmp as select * from dev.base;
merge into dev.hudi as DBT_INTERNAL_DEST using hudi__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id when matched then update set * when not matched then insert *;

-- hudi: full-refresh
drop table if exists dev.hudi;
create table dev.hudi using hudi options (primaryKey "id" ) as select * from dev.base;

-- iceberg: first-run
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace table dev.iceberg using iceberg partitioned by (name) as select * from dev.base;

-- iceberg: incremental
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace temporary view iceberg__dbt_tmp as select * from dev.base;
insert overwrite dev.iceberg select `id`, `name`, `seen_at` from iceberg__dbt_tmp;

-- iceberg: full-refresh
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
drop table if exists dev.iceberg;
create or replace table dev.iceberg using iceberg partitioned by (name) as select * from dev.base;

-- iceberg_table: first-run
drop table if exists dev.iceberg_table;
create or replace table dev.iceberg_table using iceberg as select * from dev.base;

-- iceberg_table: incremental full-refresh
create or replace table dev.iceberg_table using iceberg as select * from dev.base;

-- incremental_contract: first-run full-refresh
create or replace table dev.incremental_contract using delta as select name, id, seen_at from ( select * from dev.base ) as model_subq;
alter table dev.incremental_contract add constraint e1d421d69eec5c46bfa4b05f9ae1b964 check (id > 0);
alter table dev.incremental_contract change column name set not null;
alter table dev.incremental_contract change column id set not null;

-- incremental_contract: incremental
create or replace temporary view incremental_contract__dbt_tmp as select * from dev.base;
insert into table dev.incremental_contract select `name`, `id`, `seen_at` from incremental_contract__dbt_tmp;

-- incremental_everything: first-run
create table if not exists dev.pre_inside (id int);
create or replace table dev.incremental_everything using delta comment 'A "quoted"
and $long$' as select * from dev.base;
grant select on dev.incremental_everything to `ann`;
grant select on dev.incremental_everything to `bob`;
grant insert on dev.incremental_everything to `cy`;
alter table dev.incremental_everything change column id comment 'The \'row\' key';
alter table dev.incremental_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);

-- incremental_everything: incremental
create table if not exists dev.pre_inside (id int);
create or replace temporary view incremental_everything__dbt_tmp as select * from dev.base;
insert into table dev.incremental_everything select `id`, `name`, `seen_at` from incremental_everything__dbt_tmp;
alter table dev.incremental_everything change column id comment 'The \'row\' key';
alter table dev.incremental_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);

-- incremental_everything: full-refresh
create table if not exists dev.pre_inside (id int);
create or replace table dev.incremental_everything using delta comment 'A "quoted"
and $long$' as select * from dev.base;
alter table dev.incremental_everything change column id comment 'The \'row\' key';
alter table dev.incremental_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);

-- incremental_key: first-run
create table dev.incremental_key as select * from dev.base;

-- incremental_key: incremental
create or replace temporary view incremental_key__dbt_tmp as select * from dev.base;
insert into table dev.incremental_key select `id`, `name`, `seen_at` from incremental_key__dbt_tmp;

-- incremental_key: full-refresh
drop table if exists dev.incremental_key;
create table dev.incremental_key as select * from dev.base;

-- incremental_keys: first-run
create table dev.incremental_keys as select * from dev.base;

-- incremental_keys: incremental
create or replace temporary view incremental_keys__dbt_tmp as select * from dev.base;
insert into table dev.incremental_keys select `id`, `name`, `seen_at` from incremental_keys__dbt_tmp;

-- incremental_keys: full-refresh
drop table if exists dev.incremental_keys;
create table dev.incremental_keys as select * from dev.base;

-- incremental_plain: first-run
create table dev.incremental_plain as select * from dev.base;

-- incremental_plain: incremental
create or replace temporary view incremental_plain__dbt_tmp as select * from dev.base;
insert into table dev.incremental_plain select `id`, `name`, `seen_at` from incremental_plain__dbt_tmp;

-- incremental_plain: full-refresh
drop table if exists dev.incremental_plain;
create table dev.incremental_plain as select * from dev.base;

-- insert_overwrite: first-run
create table dev.insert_overwrite as select * from dev.base;

-- insert_overwrite: incremental
create or replace temporary view insert_overwrite__dbt_tmp as select * from dev.base;
insert overwrite table dev.insert_overwrite select `id`, `name`, `seen_at` from insert_overwrite__dbt_tmp;

-- insert_overwrite: full-refresh
drop table if exists dev.insert_overwrite;
create table dev.insert_overwrite as select * from dev.base;

-- merge_exclude_columns: first-run full-refresh
create or replace table dev.merge_exclude_columns using delta as select * from dev.base;

-- merge_exclude_columns: incremental
create or replace temporary view merge_exclude_columns__dbt_tmp as select * from dev.base;
merge into dev.merge_exclude_columns as DBT_INTERNAL_DEST using merge_exclude_columns__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id when matched then update set `id` = DBT_INTERNAL_SOURCE.`id`, `seen_at` = DBT_INTERNAL_SOURCE.`seen_at` when not matched then insert *;

-- merge_header: first-run full-refresh
create or replace table dev.merge_header using delta as select * from dev.base;

-- merge_header: incremental
create or replace temporary view merge_header__dbt_tmp as select * from dev.base;
merge into dev.merge_header as DBT_INTERNAL_DEST using merge_header__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id when matched then update set * when not matched then insert *;

-- merge_key: first-run full-refresh
create or replace table dev.merge_key using delta as select * from dev.base;

-- merge_key: incremental
create or replace temporary view merge_key__dbt_tmp as select * from dev.base;
merge into dev.merge_key as DBT_INTERNAL_DEST using merge_key__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_DEST.id > 0 and 2 = 2 and DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id when matched then update set * when not matched then insert *;

-- merge_keys: first-run full-refresh
create or replace table dev.merge_keys using delta as select * from dev.base;

-- merge_keys: incremental
create or replace temporary view merge_keys__dbt_tmp as select * from dev.base;
merge into dev.merge_keys as DBT_INTERNAL_DEST using merge_keys__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_DEST.id > 0 and DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id and DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name when matched then update set * when not matched then insert *;

-- merge_no_key: first-run full-refresh
create or replace table dev.merge_no_key using delta as select * from dev.base;

-- merge_no_key: incremental
create or replace temporary view merge_no_key__dbt_tmp as select * from dev.base;
merge into dev.merge_no_key as DBT_INTERNAL_DEST using merge_no_key__dbt_tmp as DBT_INTERNAL_SOURCE on FALSE when matched then update set * when not matched then insert *;

-- merge_only_predicates: first-run full-refresh
create or replace table dev.merge_only_predicates using delta as select * from dev.base;

-- merge_only_predicates: incremental
create or replace temporary view merge_only_predicates__dbt_tmp as select * from dev.base;
merge into dev.merge_only_predicates as DBT_INTERNAL_DEST using merge_only_predicates__dbt_tmp as DBT_INTERNAL_SOURCE on 1 = 1 and FALSE when matched then update set * when not matched then insert *;

-- merge_update_columns: first-run full-refresh
create or replace table dev.merge_update_columns using delta as select * from dev.base;

-- merge_update_columns: incremental
create or replace temporary view merge_update_columns__dbt_tmp as select * from dev.base;
merge into dev.merge_update_columns as DBT_INTERNAL_DEST using merge_update_columns__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id when matched then update set name = DBT_INTERNAL_SOURCE.name, seen_at = DBT_INTERNAL_SOURCE.seen_at when not matched then insert *;

-- microbatch: first-run
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create table dev.microbatch partitioned by (seen_at) as select * from (select * from dev.base where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00');
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace temporary view microbatch__dbt_tmp as select * from (select * from dev.base where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00');
insert overwrite table dev.microbatch partition (seen_at) select `id`, `name`, `seen_at` from microbatch__dbt_tmp;

-- microbatch: incremental
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace temporary view microbatch__dbt_tmp as select * from (select * from dev.base where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00');
insert overwrite table dev.microbatch partition (seen_at) select `id`, `name`, `seen_at` from microbatch__dbt_tmp;
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace temporary view microbatch__dbt_tmp as select * from (select * from dev.base where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00');
insert overwrite table dev.microbatch partition (seen_at) select `id`, `name`, `seen_at` from microbatch__dbt_tmp;

-- microbatch: full-refresh
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
drop table if exists dev.microbatch;
create table dev.microbatch partitioned by (seen_at) as select * from (select * from dev.base where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00');
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create or replace temporary view microbatch__dbt_tmp as select * from (select * from dev.base where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00');
insert overwrite table dev.microbatch partition (seen_at) select `id`, `name`, `seen_at` from microbatch__dbt_tmp;

-- storage: first-run
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create table if not exists dev.pre_inside (id int);
create table dev.storage using parquet options (a "b" , c "1" ) tblproperties ('k' = 'v' , 'l' = 'True' ) partitioned by (name) clustered by (id,seen_at) into 4 buckets location '/mnt/storage' as select * from dev.base;
create table if not exists dev.post_inside (id int);

-- storage: incremental
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create table if not exists dev.pre_inside (id int);
create or replace temporary view storage__dbt_tmp as select * from dev.base;
insert overwrite table dev.storage partition (name) select `id`, `name`, `seen_at` from storage__dbt_tmp;
create table if not exists dev.post_inside (id int);

-- storage: full-refresh
set spark.sql.sources.partitionOverwriteMode = DYNAMIC;
create table if not exists dev.pre_inside (id int);
drop table if exists dev.storage;
create table dev.storage using parquet options (a "b" , c "1" ) tblproperties ('k' = 'v' , 'l' = 'True' ) partitioned by (name) clustered by (id,seen_at) into 4 buckets location '/mnt/storage' as select * from dev.base;
create table if not exists dev.post_inside (id int);

-- table_contract: first-run
drop table if exists dev.table_contract;
create or replace table dev.table_contract using delta as select name, id, seen_at from ( select * from dev.base ) as model_subq;
alter table dev.table_contract add constraint e1d421d69eec5c46bfa4b05f9ae1b964 check (id > 0);
alter table dev.table_contract change column name set not null;
alter table dev.table_contract change column id set not null;

-- table_contract: incremental full-refresh
create or replace table dev.table_contract using delta as select name, id, seen_at from ( select * from dev.base ) as model_subq;
alter table dev.table_contract add constraint e1d421d69eec5c46bfa4b05f9ae1b964 check (id > 0);
alter table dev.table_contract change column name set not null;
alter table dev.table_contract change column id set not null;

-- table_everything: first-run
create table if not exists dev.pre_inside (id int);
drop table if exists dev.table_everything;
create or replace table dev.table_everything using delta comment 'A "quoted"
and $long$' as select * from dev.base;
grant select on dev.table_everything to `ann`;
grant select on dev.table_everything to `bob`;
grant insert on dev.table_everything to `cy`;
alter table dev.table_everything change column id comment 'The \'row\' key';
alter table dev.table_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);

-- table_everything: incremental full-refresh
create table if not exists dev.pre_inside (id int);
create or replace table dev.table_everything using delta comment 'A "quoted"
and $long$' as select * from dev.base;
alter table dev.table_everything change column id comment 'The \'row\' key';
alter table dev.table_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);

-- table_hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
drop table if exists dev.table_hooks_ask;
create table dev.table_hooks_ask as select * from dev.base;
create table if not exists dev.post_False_True (id int);

-- table_hooks_ask: incremental full-refresh
create table if not exists dev.pre_False_False (id int);
drop table if exists dev.table_hooks_ask;
create table dev.table_hooks_ask as select * from dev.base;
create table if not exists dev.post_False_True (id int);

-- table_plain: first-run incremental full-refresh
drop table if exists dev.table_plain;
create table dev.table_plain as select * from dev.base;

-- view_contract: first-run incremental full-refresh
create or replace view dev.view_contract as select * from dev.base;

-- view_everything: first-run
create table if not exists dev.pre_inside (id int);
create or replace view dev.view_everything ( `id` comment 'The \'row\' key' , `name` comment 'A name' , `seen_at` ) comment 'A "quoted"
and $long$' as select * from dev.base;
grant select on dev.view_everything to `ann`;
grant select on dev.view_everything to `bob`;
grant insert on dev.view_everything to `cy`;
create table if not exists dev.post_inside (id int);

-- view_everything: incremental full-refresh
create table if not exists dev.pre_inside (id int);
create or replace view dev.view_everything ( `id` comment 'The \'row\' key' , `name` comment 'A name' , `seen_at` ) comment 'A "quoted"
and $long$' as select * from dev.base;
create table if not exists dev.post_inside (id int);

-- view_plain: first-run incremental full-refresh
create or replace view dev.view_plain as select * from dev.base;

-- view_properties: first-run incremental full-refresh
create or replace view dev.view_properties as select * from dev.base;

-- snapshot_added_column: first-run
create or replace table dev.snapshot_added_column using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from dev.base ) sbq;

-- snapshot_added_column: incremental full-refresh
create or replace view dev.snapshot_added_column__dbt_tmp as with snapshot_query as ( select *, id as extra from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_added_column where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,source_data.`id`,source_data.`name`,source_data.`seen_at`,source_data.`extra`,snapshotted_data.dbt_unique_key as dbt_unique_key, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records;
alter table dev.snapshot_added_column add columns ( `extra` int );
merge into dev.snapshot_added_column as DBT_INTERNAL_DEST using dev.snapshot_added_column__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_added_column__dbt_tmp;

-- snapshot_check_all: first-run
create or replace table dev.snapshot_check_all using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_check_all: incremental full-refresh
create or replace view dev.snapshot_check_all__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_check_all where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.`id` != source_data.`id` or ( ((snapshotted_data.`id` is null) and not (source_data.`id` is null)) or ((not snapshotted_data.`id` is null) and (source_data.`id` is null)) ) or snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ) or snapshotted_data.`seen_at` != source_data.`seen_at` or ( ((snapshotted_data.`seen_at` is null) and not (source_data.`seen_at` is null)) or ((not snapshotted_data.`seen_at` is null) and (source_data.`seen_at` is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.`id` != source_data.`id` or ( ((snapshotted_data.`id` is null) and not (source_data.`id` is null)) or ((not snapshotted_data.`id` is null) and (source_data.`id` is null)) ) or snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ) or snapshotted_data.`seen_at` != source_data.`seen_at` or ( ((snapshotted_data.`seen_at` is null) and not (source_data.`seen_at` is null)) or ((not snapshotted_data.`seen_at` is null) and (source_data.`seen_at` is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes;
merge into dev.snapshot_check_all as DBT_INTERNAL_DEST using dev.snapshot_check_all__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_check_all__dbt_tmp;

-- snapshot_check_expression: first-run
create or replace table dev.snapshot_check_expression using delta as select *, md5(coalesce(cast(id || name as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), cast('9999-12-31' as timestamp)) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_check_expression: incremental full-refresh
create or replace view dev.snapshot_check_expression__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id || name as dbt_unique_key from dev.snapshot_check_expression where ( (dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null ) ), insertions_source_data as ( select *, id || name as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), cast('9999-12-31' as timestamp)) as dbt_valid_to , md5(coalesce(cast(id || name as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id || name as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id || name as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes;
merge into dev.snapshot_check_expression as DBT_INTERNAL_DEST using dev.snapshot_check_expression__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and ( DBT_INTERNAL_DEST.dbt_valid_to = cast('9999-12-31' as timestamp) or DBT_INTERNAL_DEST.dbt_valid_to is null ) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_check_expression__dbt_tmp;

-- snapshot_check_keys: first-run
create or replace table dev.snapshot_check_keys using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from dev.base ) sbq;

-- snapshot_check_keys: incremental full-refresh
create or replace view dev.snapshot_check_keys__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from dev.snapshot_check_keys where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.`name` != source_data.`name` or ( ((snapshotted_data.`name` is null) and not (source_data.`name` is null)) or ((not snapshotted_data.`name` is null) and (source_data.`name` is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,source_data.`id`,source_data.`name`,source_data.`seen_at`,snapshotted_data.id as dbt_unique_key_1, snapshotted_data.name as dbt_unique_key_2, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records;
alter table dev.snapshot_check_keys add columns ( `dbt_unique_key_1` int, `dbt_unique_key_2` string );
merge into dev.snapshot_check_keys as DBT_INTERNAL_DEST using dev.snapshot_check_keys__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_check_keys__dbt_tmp;

-- snapshot_custom_strategy: first-run
create or replace table dev.snapshot_custom_strategy using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') ) as dbt_scd_id, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_custom_strategy: incremental full-refresh
create or replace view dev.snapshot_custom_strategy__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_custom_strategy where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, coalesce(nullif( current_timestamp() , current_timestamp() ), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( source_data.name > snapshotted_data.name ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( source_data.name > snapshotted_data.name ) ) select * from insertions union all select * from updates;
merge into dev.snapshot_custom_strategy as DBT_INTERNAL_DEST using dev.snapshot_custom_strategy__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_custom_strategy__dbt_tmp;

-- snapshot_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
create or replace table dev.snapshot_everything using delta comment 'A "quoted"
and $long$' as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from dev.base ) sbq;
grant select on dev.snapshot_everything to `ann`;
grant select on dev.snapshot_everything to `bob`;
grant insert on dev.snapshot_everything to `cy`;
alter table dev.snapshot_everything change column id comment 'The \'row\' key';
alter table dev.snapshot_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
create or replace view dev.snapshot_everything__dbt_tmp ( `dbt_change_type` , `id` comment 'The \'row\' key' , `name` comment 'A name' , `seen_at` , `dbt_unique_key` , `dbt_updated_at` , `dbt_valid_from` , `dbt_valid_to` , `dbt_scd_id` ) comment 'A "quoted"
and $long$' as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_everything where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates;
merge into dev.snapshot_everything as DBT_INTERNAL_DEST using dev.snapshot_everything__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
alter table dev.snapshot_everything change column id comment 'The \'row\' key';
alter table dev.snapshot_everything change column `name` comment 'A name';
create table if not exists dev.post_inside (id int);
drop view if exists dev.snapshot_everything__dbt_tmp;
create table if not exists dev.post_outside (id int);

-- snapshot_iceberg: first-run
create or replace table dev.snapshot_iceberg using iceberg as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_iceberg: incremental full-refresh
create or replace view snapshot_iceberg__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_iceberg where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates;
merge into dev.snapshot_iceberg as DBT_INTERNAL_DEST using snapshot_iceberg__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists snapshot_iceberg__dbt_tmp;

-- snapshot_old_flag: first-run
create or replace table dev.snapshot_old_flag using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_old_flag: incremental full-refresh
create or replace view dev.snapshot_old_flag__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from dev.snapshot_old_flag where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(name as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as dbt_valid_from, current_timestamp() as dbt_updated_at, current_timestamp() as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null ) select * from insertions union all select * from updates union all select * from deletes;
alter table dev.snapshot_old_flag add columns ( `dbt_unique_key_1` int, `dbt_unique_key_2` string );
merge into dev.snapshot_old_flag as DBT_INTERNAL_DEST using dev.snapshot_old_flag__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_old_flag__dbt_tmp;

-- snapshot_renamed: first-run
create or replace table dev.snapshot_renamed using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as version, seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , 'False' as gone from ( select * from dev.base ) sbq;

-- snapshot_renamed: incremental full-refresh
create or replace view dev.snapshot_renamed__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_renamed where ( (ends = cast('9999-12-31' as timestamp)) or ends is null ) ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as version from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, seen_at as ends from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as gone from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.version, snapshotted_data.gone from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, current_timestamp() as starts, current_timestamp() as touched, current_timestamp() as ends, snapshotted_data.version, snapshotted_data.gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) , deletion_records as ( select 'insert' as dbt_change_type,source_data.`id`,source_data.`name`,source_data.`seen_at`,snapshotted_data.dbt_unique_key as dbt_unique_key, current_timestamp() as starts, current_timestamp() as touched, snapshotted_data.ends as ends, md5(coalesce(cast(version as string ), '') || '|' || coalesce(cast( current_timestamp() as string ), '') ) as version, 'True' as gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records;
merge into dev.snapshot_renamed as DBT_INTERNAL_DEST using dev.snapshot_renamed__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.version = DBT_INTERNAL_DEST.version when matched and ( DBT_INTERNAL_DEST.ends = cast('9999-12-31' as timestamp) or DBT_INTERNAL_DEST.ends is null ) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set ends = DBT_INTERNAL_SOURCE.ends when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_renamed__dbt_tmp;

-- snapshot_timestamp: first-run
create or replace table dev.snapshot_timestamp using delta as select *, md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from dev.base ) sbq;

-- snapshot_timestamp: incremental full-refresh
create or replace view dev.snapshot_timestamp__dbt_tmp as with snapshot_query as ( select * from dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from dev.snapshot_timestamp where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as string ), '') || '|' || coalesce(cast(seen_at as string ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates;
merge into dev.snapshot_timestamp as DBT_INTERNAL_DEST using dev.snapshot_timestamp__dbt_tmp as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert *;
drop view if exists dev.snapshot_timestamp__dbt_tmp;

-- test_plain: first-run incremental full-refresh

-- test_stored: first-run
create table dev_dbt_test__audit.test_stored as select * from dev.base limit 7;

-- test_stored: incremental full-refresh
drop table if exists dev_dbt_test__audit.test_stored;
create table dev_dbt_test__audit.test_stored as select * from dev.base limit 7;

-- test_stored_view: first-run
create or replace view dev_dbt_test__audit.test_stored_view as select * from dev.base;

-- test_stored_view: incremental full-refresh
drop view if exists dev_dbt_test__audit.test_stored_view;
create or replace view dev_dbt_test__audit.test_stored_view as select * from dev.base;
