-- append: first-run full-refresh
create or replace transient table analytics.dev.append as ( select * from analytics.dev.base );
drop view if exists analytics.dev.append__dbt_tmp cascade;

-- append: incremental
create or replace temporary view analytics.dev.append__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.append ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.append__dbt_tmp );
drop view if exists analytics.dev.append__dbt_tmp cascade;

-- base: first-run incremental full-refresh
create or replace transient table analytics.dev.base as ( select cast(1 as integer) as id, cast('a' as TEXT) as name, cast('2024-01-01' as timestamp) as seen_at limit 0 );

-- change_append: first-run full-refresh
create or replace transient table analytics.dev.change_append as ( select id, name from analytics.dev.base );
drop view if exists analytics.dev.change_append__dbt_tmp cascade;

-- change_append: incremental
create or replace temporary view analytics.dev.change_append__dbt_tmp as ( select id, seen_at, id as extra from analytics.dev.base );
alter table "ANALYTICS"."DEV"."CHANGE_APPEND" add column "SEEN_AT" TIMESTAMP_NTZ , "EXTRA" NUMBER(38,0);
insert into analytics.dev.change_append ("ID", "SEEN_AT", "EXTRA") ( select "ID", "SEEN_AT", "EXTRA" from analytics.dev.change_append__dbt_tmp );
drop view if exists analytics.dev.change_append__dbt_tmp cascade;

-- change_fail: first-run full-refresh
create or replace transient table analytics.dev.change_fail as ( select id, name from analytics.dev.base );
drop view if exists analytics.dev.change_fail__dbt_tmp cascade;

-- change_fail: incremental
fails

-- change_ignore: first-run full-refresh
create or replace transient table analytics.dev.change_ignore as ( select id, name from analytics.dev.base );
drop view if exists analytics.dev.change_ignore__dbt_tmp cascade;

-- change_ignore: incremental
create or replace temporary view analytics.dev.change_ignore__dbt_tmp as ( select id, name, seen_at, id as extra from analytics.dev.base );
insert into analytics.dev.change_ignore ("ID", "NAME") ( select "ID", "NAME" from analytics.dev.change_ignore__dbt_tmp );
drop view if exists analytics.dev.change_ignore__dbt_tmp cascade;

-- change_sync: first-run full-refresh
create or replace transient table analytics.dev.change_sync as ( select id, name from analytics.dev.base );
drop view if exists analytics.dev.change_sync__dbt_tmp cascade;

-- change_sync: incremental
create or replace temporary view analytics.dev.change_sync__dbt_tmp as ( select id, seen_at, id as extra from analytics.dev.base );
alter table "ANALYTICS"."DEV"."CHANGE_SYNC" add column "SEEN_AT" TIMESTAMP_NTZ , "EXTRA" NUMBER(38,0);
alter table "ANALYTICS"."DEV"."CHANGE_SYNC" drop column "NAME";
merge into analytics.dev.change_sync as DBT_INTERNAL_DEST using analytics.dev.change_sync__dbt_tmp as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT","EXTRA" = DBT_INTERNAL_SOURCE."EXTRA" when not matched then insert ("ID", "SEEN_AT", "EXTRA") values ("ID", "SEEN_AT", "EXTRA");
drop view if exists analytics.dev.change_sync__dbt_tmp cascade;

-- change_tracking: first-run full-refresh
create table if not exists dev.pre_inside (id int);
create or replace transient table analytics.dev.change_tracking change_tracking = TRUE as ( select * from analytics.dev.base );
drop view if exists analytics.dev.change_tracking__dbt_tmp cascade;
create table if not exists dev.post_inside (id int);
comment on table analytics.dev.change_tracking IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.change_tracking alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;

-- change_tracking: incremental
create table if not exists dev.pre_inside (id int);
create or replace temporary view analytics.dev.change_tracking__dbt_tmp ( "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$A name$$, "SEEN_AT" COMMENT $$$$ ) as ( select * from analytics.dev.base );
insert into analytics.dev.change_tracking ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.change_tracking__dbt_tmp );
drop view if exists analytics.dev.change_tracking__dbt_tmp cascade;
create table if not exists dev.post_inside (id int);
comment on table analytics.dev.change_tracking IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.change_tracking alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;

-- change_type: first-run full-refresh
create or replace transient table analytics.dev.change_type as ( select cast(id as integer) as id, name from analytics.dev.base );
drop view if exists analytics.dev.change_type__dbt_tmp cascade;

-- change_type: incremental
create or replace temporary view analytics.dev.change_type__dbt_tmp as ( select cast(id as decimal(10,2)) as id, name from analytics.dev.base );
alter table "ANALYTICS"."DEV"."CHANGE_TYPE" alter "ID" set data type NUMBER(10,2);
insert into analytics.dev.change_type ("ID", "NAME") ( select "ID", "NAME" from analytics.dev.change_type__dbt_tmp );
drop view if exists analytics.dev.change_type__dbt_tmp cascade;

-- change_width: first-run full-refresh
create or replace transient table analytics.dev.change_width as ( select cast(name as varchar(10)) as name from analytics.dev.base );
drop view if exists analytics.dev.change_width__dbt_tmp cascade;

-- change_width: incremental
create or replace temporary view analytics.dev.change_width__dbt_tmp as ( select cast(name as varchar(20)) as name from analytics.dev.base );
alter table analytics.dev.change_width alter "NAME" set data type character varying(20);
insert into analytics.dev.change_width ("NAME") ( select "NAME" from analytics.dev.change_width__dbt_tmp );
drop view if exists analytics.dev.change_width__dbt_tmp cascade;

-- clustered: first-run full-refresh
create or replace table analytics.dev.clustered copy grants as (select * from ( select * from analytics.dev.base ) order by ( id, name ) );
alter table analytics.dev.clustered cluster by (id, name);
alter table analytics.dev.clustered resume recluster;
drop view if exists analytics.dev.clustered__dbt_tmp cascade;

-- clustered: incremental
create or replace temporary view analytics.dev.clustered__dbt_tmp copy grants as ( select * from analytics.dev.base );
insert into analytics.dev.clustered ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.clustered__dbt_tmp );
drop view if exists analytics.dev.clustered__dbt_tmp cascade;

-- clustered_contract: first-run incremental full-refresh
create or replace transient table analytics.dev.clustered_contract ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) ) copy grants with row access policy p on (id) with tag (t = 'v') as (select * from ( select name, id, seen_at from ( select * from analytics.dev.base ) as model_subq ) order by ( id ) );
alter table analytics.dev.clustered_contract cluster by (id);

-- constraint_kinds: first-run incremental full-refresh
create or replace transient table analytics.dev.constraint_kinds ( id integer primary key references analytics.dev.base (id), name TEXT default 'a', seen_at timestamp, constraint fk foreign key (id, name) references analytics.dev.base (id, name), foreign key (id) references other (id), unique nulls not distinct (name), constraint own exclude (id with =) ) as ( select id, name, seen_at from ( select * from analytics.dev.base ) as model_subq );

-- custom_materialization: first-run
create table if not exists dev.pre_inside (id int);
create or replace transient table analytics.dev.custom_materialization as ( select * from analytics.dev.base );
create table if not exists dev.post_inside (id int);

-- custom_materialization: incremental
create table if not exists dev.pre_inside (id int);
create or replace temporary table "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION__dbt_tmp" as ( select * from analytics.dev.base );
delete from "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION" as DBT_INTERNAL_DEST where (id) in ( select distinct id from "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION__dbt_tmp" as DBT_INTERNAL_SOURCE );
insert into "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION" ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION__dbt_tmp" );
create table if not exists dev.post_inside (id int);

-- custom_materialization: full-refresh
create table if not exists dev.pre_inside (id int);
drop table if exists "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION" cascade;
create or replace transient table "ANALYTICS"."DEV"."CUSTOM_MATERIALIZATION" as ( select * from analytics.dev.base );
create table if not exists dev.post_inside (id int);

-- custom_strategy: first-run full-refresh
create or replace transient table analytics.dev.custom_strategy as ( select * from analytics.dev.base );
drop table if exists analytics.dev.custom_strategy__dbt_tmp cascade;

-- custom_strategy: incremental
create or replace temporary table analytics.dev.custom_strategy__dbt_tmp as ( select * from analytics.dev.base );
update analytics.dev.custom_strategy set name = 'catalog_relation dest_columns incremental_predicates target_relation temp_relation unique_key' where id in (select ID from analytics.dev.custom_strategy__dbt_tmp);
drop table if exists analytics.dev.custom_strategy__dbt_tmp cascade;

-- delete_insert_key: first-run full-refresh
create or replace transient table analytics.dev.delete_insert_key as ( select * from analytics.dev.base );
drop table if exists analytics.dev.delete_insert_key__dbt_tmp cascade;

-- delete_insert_key: incremental
create or replace temporary table analytics.dev.delete_insert_key__dbt_tmp as ( select * from analytics.dev.base );
delete from analytics.dev.delete_insert_key as DBT_INTERNAL_DEST where (id) in ( select distinct id from analytics.dev.delete_insert_key__dbt_tmp as DBT_INTERNAL_SOURCE ) and 1 = 1;
insert into analytics.dev.delete_insert_key ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.delete_insert_key__dbt_tmp );
drop table if exists analytics.dev.delete_insert_key__dbt_tmp cascade;

-- delete_insert_keys: first-run full-refresh
create or replace transient table analytics.dev.delete_insert_keys as ( select * from analytics.dev.base );
drop table if exists analytics.dev.delete_insert_keys__dbt_tmp cascade;

-- delete_insert_keys: incremental
create or replace temporary table analytics.dev.delete_insert_keys__dbt_tmp as ( select * from analytics.dev.base );
delete from analytics.dev.delete_insert_keys as DBT_INTERNAL_DEST where (id, name) in ( select distinct id, name from analytics.dev.delete_insert_keys__dbt_tmp as DBT_INTERNAL_SOURCE );
insert into analytics.dev.delete_insert_keys ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.delete_insert_keys__dbt_tmp );
drop table if exists analytics.dev.delete_insert_keys__dbt_tmp cascade;

-- delete_insert_no_key: first-run full-refresh
create or replace transient table analytics.dev.delete_insert_no_key as ( select * from analytics.dev.base );
drop view if exists analytics.dev.delete_insert_no_key__dbt_tmp cascade;

-- delete_insert_no_key: incremental
create or replace temporary view analytics.dev.delete_insert_no_key__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.delete_insert_no_key ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.delete_insert_no_key__dbt_tmp );
drop view if exists analytics.dev.delete_insert_no_key__dbt_tmp cascade;

-- dynamic_table: first-run
use warehouse big;
create dynamic table analytics.dev.dynamic_table target_lag = '1 minute' warehouse = big refresh_mode = AUTO initialize = ON_CREATE scheduler = 'ENABLE' as ( select * from analytics.dev.base );
use warehouse small;

-- dynamic_table: incremental
use warehouse big;
use warehouse small;

-- dynamic_table: full-refresh
use warehouse big;
create or replace dynamic table analytics.dev.dynamic_table target_lag = '1 minute' warehouse = big refresh_mode = AUTO initialize = ON_CREATE scheduler = 'ENABLE' as ( select * from analytics.dev.base );
use warehouse small;

-- dynamic_table_all: first-run
create transient dynamic table analytics.dev.dynamic_table_all target_lag = '1 minute' warehouse = fresh initialization_warehouse = first refresh_mode = AUTO initialize = ON_CREATE scheduler = 'ENABLE' with row access policy p on (id) with tag (t = 'v') cluster by (id) immutable where (id < 1) as ( select * from analytics.dev.base );

-- dynamic_table_all: incremental

-- dynamic_table_all: full-refresh
create or replace transient dynamic table analytics.dev.dynamic_table_all target_lag = '1 minute' warehouse = fresh initialization_warehouse = first refresh_mode = AUTO initialize = ON_CREATE scheduler = 'ENABLE' with row access policy p on (id) with tag (t = 'v') cluster by (id) copy grants immutable where (id < 1) as ( select * from analytics.dev.base );

-- dynamic_table_options: first-run
use warehouse big;
create table if not exists dev.pre_inside (id int);
create dynamic table analytics.dev.dynamic_table_options target_lag = 'downstream' warehouse = big refresh_mode = FULL initialize = ON_SCHEDULE scheduler = 'ENABLE' cluster by (id) as ( select * from analytics.dev.base );
grant select on analytics.dev.dynamic_table_options to ann;
grant select on analytics.dev.dynamic_table_options to bob;
grant insert on analytics.dev.dynamic_table_options to cy;
comment on dynamic table analytics.dev.dynamic_table_options IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.dynamic_table_options alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;
create table if not exists dev.post_inside (id int);
use warehouse small;

-- dynamic_table_options: incremental
use warehouse big;
create table if not exists dev.pre_inside (id int);
create table if not exists dev.post_inside (id int);
use warehouse small;

-- dynamic_table_options: full-refresh
use warehouse big;
create table if not exists dev.pre_inside (id int);
create or replace dynamic table analytics.dev.dynamic_table_options target_lag = 'downstream' warehouse = big refresh_mode = FULL initialize = ON_SCHEDULE scheduler = 'ENABLE' cluster by (id) as ( select * from analytics.dev.base );
grant select on analytics.dev.dynamic_table_options to ann;
grant select on analytics.dev.dynamic_table_options to bob;
grant insert on analytics.dev.dynamic_table_options to cy;
comment on dynamic table analytics.dev.dynamic_table_options IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.dynamic_table_options alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;
create table if not exists dev.post_inside (id int);
use warehouse small;

-- dynamic_table_unscheduled: first-run
create dynamic table analytics.dev.dynamic_table_unscheduled warehouse = small refresh_mode = AUTO initialize = ON_CREATE scheduler = 'DISABLE' as ( select * from analytics.dev.base );
alter dynamic table analytics.dev.dynamic_table_unscheduled refresh;

-- dynamic_table_unscheduled: incremental
alter dynamic table analytics.dev.dynamic_table_unscheduled refresh;

-- dynamic_table_unscheduled: full-refresh
create or replace dynamic table analytics.dev.dynamic_table_unscheduled warehouse = small refresh_mode = AUTO initialize = ON_CREATE scheduler = 'DISABLE' as ( select * from analytics.dev.base );
alter dynamic table analytics.dev.dynamic_table_unscheduled refresh;

-- hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create or replace transient table analytics.dev.hooks_ask as ( select * from analytics.dev.base );
drop view if exists analytics.dev.hooks_ask__dbt_tmp cascade;
create table if not exists dev.post_False_True (id int);

-- hooks_ask: incremental
create table if not exists dev.pre_True_False (id int);
create or replace temporary view analytics.dev.hooks_ask__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.hooks_ask ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.hooks_ask__dbt_tmp );
drop view if exists analytics.dev.hooks_ask__dbt_tmp cascade;
create table if not exists dev.post_True_False (id int);

-- hooks_ask: full-refresh
create table if not exists dev.pre_False_False (id int);
create or replace transient table analytics.dev.hooks_ask as ( select * from analytics.dev.base );
drop view if exists analytics.dev.hooks_ask__dbt_tmp cascade;
create table if not exists dev.post_False_False (id int);

-- incremental_contract: first-run full-refresh
create or replace transient table analytics.dev.incremental_contract ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) ) as ( select name, id, seen_at from ( select * from analytics.dev.base ) as model_subq );
drop view if exists analytics.dev.incremental_contract__dbt_tmp cascade;

-- incremental_contract: incremental
create or replace temporary view analytics.dev.incremental_contract__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.incremental_contract ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.incremental_contract__dbt_tmp );
drop view if exists analytics.dev.incremental_contract__dbt_tmp cascade;

-- incremental_everything: first-run full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace transient table analytics.dev.incremental_everything as ( select * from analytics.dev.base );
drop view if exists analytics.dev.incremental_everything__dbt_tmp cascade;
create table if not exists dev.post_inside (id int);
grant select on analytics.dev.incremental_everything to ann;
grant select on analytics.dev.incremental_everything to bob;
grant insert on analytics.dev.incremental_everything to cy;
comment on table analytics.dev.incremental_everything IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.incremental_everything alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;

-- incremental_everything: incremental
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace temporary view analytics.dev.incremental_everything__dbt_tmp ( "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$A name$$, "SEEN_AT" COMMENT $$$$ ) as ( select * from analytics.dev.base );
set threads = 1;
insert into analytics.dev.incremental_everything ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.incremental_everything__dbt_tmp );
drop view if exists analytics.dev.incremental_everything__dbt_tmp cascade;
create table if not exists dev.post_inside (id int);
comment on table analytics.dev.incremental_everything IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.incremental_everything alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;

-- incremental_key: first-run full-refresh
create or replace transient table analytics.dev.incremental_key as ( select * from analytics.dev.base );
drop view if exists analytics.dev.incremental_key__dbt_tmp cascade;

-- incremental_key: incremental
create or replace temporary view analytics.dev.incremental_key__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.incremental_key as DBT_INTERNAL_DEST using analytics.dev.incremental_key__dbt_tmp as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","NAME" = DBT_INTERNAL_SOURCE."NAME","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.incremental_key__dbt_tmp cascade;

-- incremental_keys: first-run full-refresh
create or replace transient table analytics.dev.incremental_keys as ( select * from analytics.dev.base );
drop view if exists analytics.dev.incremental_keys__dbt_tmp cascade;

-- incremental_keys: incremental
create or replace temporary view analytics.dev.incremental_keys__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.incremental_keys as DBT_INTERNAL_DEST using analytics.dev.incremental_keys__dbt_tmp as DBT_INTERNAL_SOURCE on (1 = 1) and (2 = 2) and ( DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id ) and ( DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name ) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","NAME" = DBT_INTERNAL_SOURCE."NAME","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.incremental_keys__dbt_tmp cascade;

-- incremental_plain: first-run full-refresh
create or replace transient table analytics.dev.incremental_plain as ( select * from analytics.dev.base );
drop view if exists analytics.dev.incremental_plain__dbt_tmp cascade;

-- incremental_plain: incremental
create or replace temporary view analytics.dev.incremental_plain__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.incremental_plain ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.incremental_plain__dbt_tmp );
drop view if exists analytics.dev.incremental_plain__dbt_tmp cascade;

-- insert_overwrite: first-run full-refresh
set x = 1;
create or replace transient table analytics.dev.insert_overwrite as ( select * from analytics.dev.base );
drop view if exists analytics.dev.insert_overwrite__dbt_tmp cascade;

-- insert_overwrite: incremental
set x = 1;
create or replace temporary view analytics.dev.insert_overwrite__dbt_tmp as ( select * from analytics.dev.base );
set x = 1;
insert overwrite into analytics.dev.insert_overwrite select * from analytics.dev.insert_overwrite__dbt_tmp;
drop view if exists analytics.dev.insert_overwrite__dbt_tmp cascade;

-- merge_exclude_columns: first-run full-refresh
create or replace transient table analytics.dev.merge_exclude_columns as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_exclude_columns__dbt_tmp cascade;

-- merge_exclude_columns: incremental
create or replace temporary view analytics.dev.merge_exclude_columns__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.merge_exclude_columns as DBT_INTERNAL_DEST using analytics.dev.merge_exclude_columns__dbt_tmp as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.merge_exclude_columns__dbt_tmp cascade;

-- merge_header: first-run full-refresh
set threads = 1;
create or replace transient table analytics.dev.merge_header as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_header__dbt_tmp cascade;

-- merge_header: incremental
set threads = 1;
create or replace temporary view analytics.dev.merge_header__dbt_tmp as ( select * from analytics.dev.base );
set threads = 1;
merge into analytics.dev.merge_header as DBT_INTERNAL_DEST using analytics.dev.merge_header__dbt_tmp as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","NAME" = DBT_INTERNAL_SOURCE."NAME","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.merge_header__dbt_tmp cascade;

-- merge_key: first-run full-refresh
create or replace transient table analytics.dev.merge_key as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_key__dbt_tmp cascade;

-- merge_key: incremental
create or replace temporary view analytics.dev.merge_key__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.merge_key as DBT_INTERNAL_DEST using analytics.dev.merge_key__dbt_tmp as DBT_INTERNAL_SOURCE on (DBT_INTERNAL_DEST.id > 0) and (2 = 2) and ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","NAME" = DBT_INTERNAL_SOURCE."NAME","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.merge_key__dbt_tmp cascade;

-- merge_keys: first-run full-refresh
create or replace transient table analytics.dev.merge_keys as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_keys__dbt_tmp cascade;

-- merge_keys: incremental
create or replace temporary view analytics.dev.merge_keys__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.merge_keys as DBT_INTERNAL_DEST using analytics.dev.merge_keys__dbt_tmp as DBT_INTERNAL_SOURCE on (DBT_INTERNAL_DEST.id > 0) and ( DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id ) and ( DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name ) when matched then update set "ID" = DBT_INTERNAL_SOURCE."ID","NAME" = DBT_INTERNAL_SOURCE."NAME","SEEN_AT" = DBT_INTERNAL_SOURCE."SEEN_AT" when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.merge_keys__dbt_tmp cascade;

-- merge_no_key: first-run full-refresh
create or replace transient table analytics.dev.merge_no_key as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_no_key__dbt_tmp cascade;

-- merge_no_key: incremental
create or replace temporary view analytics.dev.merge_no_key__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.merge_no_key ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.merge_no_key__dbt_tmp );
drop view if exists analytics.dev.merge_no_key__dbt_tmp cascade;

-- merge_only_predicates: first-run full-refresh
create or replace transient table analytics.dev.merge_only_predicates as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_only_predicates__dbt_tmp cascade;

-- merge_only_predicates: incremental
create or replace temporary view analytics.dev.merge_only_predicates__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.merge_only_predicates ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.merge_only_predicates__dbt_tmp );
drop view if exists analytics.dev.merge_only_predicates__dbt_tmp cascade;

-- merge_update_columns: first-run full-refresh
create or replace transient table analytics.dev.merge_update_columns as ( select * from analytics.dev.base );
drop view if exists analytics.dev.merge_update_columns__dbt_tmp cascade;

-- merge_update_columns: incremental
create or replace temporary view analytics.dev.merge_update_columns__dbt_tmp as ( select * from analytics.dev.base );
merge into analytics.dev.merge_update_columns as DBT_INTERNAL_DEST using analytics.dev.merge_update_columns__dbt_tmp as DBT_INTERNAL_SOURCE on ((DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id)) when matched then update set name = DBT_INTERNAL_SOURCE.name,seen_at = DBT_INTERNAL_SOURCE.seen_at when not matched then insert ("ID", "NAME", "SEEN_AT") values ("ID", "NAME", "SEEN_AT");
drop view if exists analytics.dev.merge_update_columns__dbt_tmp cascade;

-- microbatch: first-run full-refresh
create or replace transient table analytics.dev.microbatch as ( select * from (select * from analytics.dev.base where seen_at >= to_timestamp_tz('2026-01-14 00:00:00+00:00') and seen_at < to_timestamp_tz('2026-01-15 00:00:00+00:00')) );
drop view if exists analytics.dev.microbatch__dbt_tmp cascade;
create or replace temporary view analytics.dev.microbatch__dbt_tmp as ( select * from (select * from analytics.dev.base where seen_at >= to_timestamp_tz('2026-01-15 00:00:00+00:00') and seen_at < to_timestamp_tz('2026-01-16 00:00:00+00:00')) );
delete from analytics.dev.microbatch DBT_INTERNAL_TARGET where ( DBT_INTERNAL_TARGET.seen_at >= to_timestamp_tz('2026-01-15 00:00:00+00:00') and DBT_INTERNAL_TARGET.seen_at < to_timestamp_tz('2026-01-16 00:00:00+00:00') );
insert into analytics.dev.microbatch ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.microbatch__dbt_tmp );
drop view if exists analytics.dev.microbatch__dbt_tmp cascade;

-- microbatch: incremental
create or replace temporary view analytics.dev.microbatch__dbt_tmp as ( select * from (select * from analytics.dev.base where seen_at >= to_timestamp_tz('2026-01-14 00:00:00+00:00') and seen_at < to_timestamp_tz('2026-01-15 00:00:00+00:00')) );
delete from analytics.dev.microbatch DBT_INTERNAL_TARGET where ( DBT_INTERNAL_TARGET.seen_at >= to_timestamp_tz('2026-01-14 00:00:00+00:00') and DBT_INTERNAL_TARGET.seen_at < to_timestamp_tz('2026-01-15 00:00:00+00:00') );
insert into analytics.dev.microbatch ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.microbatch__dbt_tmp );
drop view if exists analytics.dev.microbatch__dbt_tmp cascade;
create or replace temporary view analytics.dev.microbatch__dbt_tmp as ( select * from (select * from analytics.dev.base where seen_at >= to_timestamp_tz('2026-01-15 00:00:00+00:00') and seen_at < to_timestamp_tz('2026-01-16 00:00:00+00:00')) );
delete from analytics.dev.microbatch DBT_INTERNAL_TARGET where ( DBT_INTERNAL_TARGET.seen_at >= to_timestamp_tz('2026-01-15 00:00:00+00:00') and DBT_INTERNAL_TARGET.seen_at < to_timestamp_tz('2026-01-16 00:00:00+00:00') );
insert into analytics.dev.microbatch ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.microbatch__dbt_tmp );
drop view if exists analytics.dev.microbatch__dbt_tmp cascade;

-- overwrite_columns: first-run full-refresh
create or replace transient table analytics.dev.overwrite_columns as ( select * from analytics.dev.base );
drop view if exists analytics.dev.overwrite_columns__dbt_tmp cascade;

-- overwrite_columns: incremental
create or replace temporary view analytics.dev.overwrite_columns__dbt_tmp as ( select * from analytics.dev.base );
insert overwrite into analytics.dev.overwrite_columns (id, name) select id, name from analytics.dev.overwrite_columns__dbt_tmp;
drop view if exists analytics.dev.overwrite_columns__dbt_tmp cascade;

-- secure: first-run incremental full-refresh
create or replace secure view analytics.dev.secure ( "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$A name$$, "SEEN_AT" COMMENT $$$$ ) copy grants with row access policy p on (id) with tag (t = 'v') as ( select * from analytics.dev.base );
comment on view analytics.dev.secure IS $$A "quoted"
and [$]long[$]$$;

-- table_contract: first-run incremental full-refresh
create or replace transient table analytics.dev.table_contract ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) ) as ( select name, id, seen_at from ( select * from analytics.dev.base ) as model_subq );

-- table_everything: first-run incremental full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace transient table analytics.dev.table_everything as ( select * from analytics.dev.base );
create table if not exists dev.post_inside (id int);
grant select on analytics.dev.table_everything to ann;
grant select on analytics.dev.table_everything to bob;
grant insert on analytics.dev.table_everything to cy;
comment on table analytics.dev.table_everything IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.table_everything alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$;

-- table_hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create or replace transient table analytics.dev.table_hooks_ask as ( select * from analytics.dev.base );
create table if not exists dev.post_False_True (id int);

-- table_hooks_ask: incremental full-refresh
create table if not exists dev.pre_False_False (id int);
create or replace transient table analytics.dev.table_hooks_ask as ( select * from analytics.dev.base );
create table if not exists dev.post_False_False (id int);

-- table_plain: first-run incremental full-refresh
create or replace transient table analytics.dev.table_plain as ( select * from analytics.dev.base );

-- tagged: first-run full-refresh
use warehouse big;
alter session set query_tag = 'etl';
create or replace transient table analytics.dev.tagged copy tags as ( select * from analytics.dev.base );
drop table if exists analytics.dev.tagged__dbt_tmp cascade;
alter session unset query_tag;
use warehouse small;

-- tagged: incremental
use warehouse big;
alter session set query_tag = 'etl';
create or replace temporary table analytics.dev.tagged__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.tagged ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.tagged__dbt_tmp );
drop table if exists analytics.dev.tagged__dbt_tmp cascade;
alter session unset query_tag;
use warehouse small;

-- tagged_table: first-run incremental full-refresh
alter session set query_tag = 'etl';
create or replace transient table analytics.dev.tagged_table as ( select * from analytics.dev.base );
alter session unset query_tag;

-- tagged_view: first-run incremental full-refresh
alter session set query_tag = 'etl';
create or replace view analytics.dev.tagged_view as ( select * from analytics.dev.base );
alter session unset query_tag;

-- transient_staging: first-run full-refresh
create or replace transient table analytics.dev.transient_staging as ( select * from analytics.dev.base );
drop table if exists analytics.dev.transient_staging__dbt_tmp cascade;

-- transient_staging: incremental
create or replace transient table analytics.dev.transient_staging__dbt_tmp as ( select * from analytics.dev.base );
insert into analytics.dev.transient_staging ("ID", "NAME", "SEEN_AT") ( select "ID", "NAME", "SEEN_AT" from analytics.dev.transient_staging__dbt_tmp );
drop table if exists analytics.dev.transient_staging__dbt_tmp cascade;

-- view_contract: first-run incremental full-refresh
create or replace view analytics.dev.view_contract as ( select * from analytics.dev.base );

-- view_everything: first-run incremental full-refresh
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace view analytics.dev.view_everything ( "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$A name$$, "SEEN_AT" COMMENT $$$$ ) as ( select * from analytics.dev.base );
grant select on analytics.dev.view_everything to ann;
grant select on analytics.dev.view_everything to bob;
grant insert on analytics.dev.view_everything to cy;
create table if not exists dev.post_inside (id int);
comment on view analytics.dev.view_everything IS $$A "quoted"
and [$]long[$]$$;

-- view_plain: first-run incremental full-refresh
create or replace view analytics.dev.view_plain as ( select * from analytics.dev.base );

-- snapshot_added_column: first-run
create or replace transient table analytics.dev.snapshot_added_column as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from analytics.dev.base ) sbq );

-- snapshot_added_column: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_ADDED_COLUMN__dbt_tmp" as ( with snapshot_query as ( select *, id as extra from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_ADDED_COLUMN" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."ID",snapshotted_data."NAME",snapshotted_data."SEEN_AT",source_data."EXTRA",snapshotted_data.dbt_unique_key as dbt_unique_key, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
alter table "ANALYTICS"."DEV"."SNAPSHOT_ADDED_COLUMN" add column "EXTRA" NUMBER(38,0);
merge into "ANALYTICS"."DEV"."SNAPSHOT_ADDED_COLUMN" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_ADDED_COLUMN__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "EXTRA", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID", "DBT_IS_DELETED") values ("ID", "NAME", "SEEN_AT", "EXTRA", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID", "DBT_IS_DELETED");

-- snapshot_check_all: first-run
create or replace transient table analytics.dev.snapshot_check_all as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );

-- snapshot_check_all: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_CHECK_ALL__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_CHECK_ALL" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."ID" != source_data."ID" or ( ((snapshotted_data."ID" is null) and not (source_data."ID" is null)) or ((not snapshotted_data."ID" is null) and (source_data."ID" is null)) ) or snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) ) or snapshotted_data."SEEN_AT" != source_data."SEEN_AT" or ( ((snapshotted_data."SEEN_AT" is null) and not (source_data."SEEN_AT" is null)) or ((not snapshotted_data."SEEN_AT" is null) and (source_data."SEEN_AT" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."ID" != source_data."ID" or ( ((snapshotted_data."ID" is null) and not (source_data."ID" is null)) or ((not snapshotted_data."ID" is null) and (source_data."ID" is null)) ) or snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) ) or snapshotted_data."SEEN_AT" != source_data."SEEN_AT" or ( ((snapshotted_data."SEEN_AT" is null) and not (source_data."SEEN_AT" is null)) or ((not snapshotted_data."SEEN_AT" is null) and (source_data."SEEN_AT" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into "ANALYTICS"."DEV"."SNAPSHOT_CHECK_ALL" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_CHECK_ALL__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

-- snapshot_check_expression: first-run
create or replace transient table analytics.dev.snapshot_check_expression as ( select *, md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), cast('9999-12-31' as timestamp)) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );

-- snapshot_check_expression: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_CHECK_EXPRESSION__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id || name as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_CHECK_EXPRESSION" where ( (dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null ) ), insertions_source_data as ( select *, id || name as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), cast('9999-12-31' as timestamp)) as dbt_valid_to , md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id || name as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id || name as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into "ANALYTICS"."DEV"."SNAPSHOT_CHECK_EXPRESSION" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_CHECK_EXPRESSION__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and ((DBT_INTERNAL_DEST.dbt_valid_to = cast('9999-12-31' as timestamp)) or DBT_INTERNAL_DEST.dbt_valid_to is null) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

-- snapshot_check_keys: first-run
create or replace transient table analytics.dev.snapshot_check_keys as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from analytics.dev.base ) sbq );

-- snapshot_check_keys: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_CHECK_KEYS__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "ANALYTICS"."DEV"."SNAPSHOT_CHECK_KEYS" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data."NAME" != source_data."NAME" or ( ((snapshotted_data."NAME" is null) and not (source_data."NAME" is null)) or ((not snapshotted_data."NAME" is null) and (source_data."NAME" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."ID",snapshotted_data."NAME",snapshotted_data."SEEN_AT",snapshotted_data.id as dbt_unique_key_1, snapshotted_data.name as dbt_unique_key_2, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
merge into "ANALYTICS"."DEV"."SNAPSHOT_CHECK_KEYS" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_CHECK_KEYS__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID", "DBT_IS_DELETED") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID", "DBT_IS_DELETED");

-- snapshot_clustered: first-run
alter session set query_tag = 'etl';
create or replace transient table analytics.dev.snapshot_clustered as (select * from ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq ) order by ( id ) );
alter table analytics.dev.snapshot_clustered cluster by (id);
alter session unset query_tag;

-- snapshot_clustered: incremental full-refresh
alter session set query_tag = 'etl';
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_CLUSTERED__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_CLUSTERED" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into "ANALYTICS"."DEV"."SNAPSHOT_CLUSTERED" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_CLUSTERED__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");
alter session unset query_tag;

-- snapshot_custom_strategy: first-run
create or replace transient table analytics.dev.snapshot_custom_strategy as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );

-- snapshot_custom_strategy: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_CUSTOM_STRATEGY__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_CUSTOM_STRATEGY" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, coalesce(nullif(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())), to_timestamp_ntz(convert_timezone('UTC', current_timestamp()))), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( source_data.name > snapshotted_data.name ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( source_data.name > snapshotted_data.name ) ) select * from insertions union all select * from updates );
merge into "ANALYTICS"."DEV"."SNAPSHOT_CUSTOM_STRATEGY" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_CUSTOM_STRATEGY__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

-- snapshot_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace transient table analytics.dev.snapshot_everything as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );
grant select on analytics.dev.snapshot_everything to ann;
grant select on analytics.dev.snapshot_everything to bob;
grant insert on analytics.dev.snapshot_everything to cy;
comment on table analytics.dev.snapshot_everything IS $$A "quoted"
and [$]long[$]$$;
alter table analytics.dev.snapshot_everything alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$, "DBT_SCD_ID" COMMENT $$$$, "DBT_UPDATED_AT" COMMENT $$$$, "DBT_VALID_FROM" COMMENT $$$$, "DBT_VALID_TO" COMMENT $$$$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");
comment on table "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING" IS $$A "quoted"
and [$]long[$]$$;
alter table "ANALYTICS"."DEV"."SNAPSHOT_EVERYTHING" alter "ID" COMMENT $$The 'row' key$$, "NAME" COMMENT $$$$, "SEEN_AT" COMMENT $$$$, "DBT_SCD_ID" COMMENT $$$$, "DBT_UPDATED_AT" COMMENT $$$$, "DBT_VALID_FROM" COMMENT $$$$, "DBT_VALID_TO" COMMENT $$$$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_old_flag: first-run
create or replace transient table analytics.dev.snapshot_old_flag as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );

-- snapshot_old_flag: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_OLD_FLAG__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "ANALYTICS"."DEV"."SNAPSHOT_OLD_FLAG" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_from, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_updated_at, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null ) select * from insertions union all select * from updates union all select * from deletes );
merge into "ANALYTICS"."DEV"."SNAPSHOT_OLD_FLAG" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_OLD_FLAG__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

-- snapshot_renamed: first-run
create or replace transient table analytics.dev.snapshot_renamed as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version, seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , 'False' as gone from ( select * from analytics.dev.base ) sbq );

-- snapshot_renamed: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_RENAMED__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_RENAMED" where ( (ends = cast('9999-12-31' as timestamp)) or ends is null ) ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, seen_at as ends from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as gone from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.version, snapshotted_data.gone from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as starts, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as touched, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as ends, snapshotted_data.version, snapshotted_data.gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."ID",snapshotted_data."NAME",snapshotted_data."SEEN_AT",snapshotted_data.dbt_unique_key as dbt_unique_key, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as starts, to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as touched, snapshotted_data.ends as ends, md5(coalesce(cast(version as varchar ), '') || '|' || coalesce(cast(to_timestamp_ntz(convert_timezone('UTC', current_timestamp())) as varchar ), '') ) as version, 'True' as gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
merge into "ANALYTICS"."DEV"."SNAPSHOT_RENAMED" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_RENAMED__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.version = DBT_INTERNAL_DEST.version when matched and ((DBT_INTERNAL_DEST.ends = cast('9999-12-31' as timestamp)) or DBT_INTERNAL_DEST.ends is null) and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set ends = DBT_INTERNAL_SOURCE.ends when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "TOUCHED", "STARTS", "ENDS", "VERSION", "GONE") values ("ID", "NAME", "SEEN_AT", "TOUCHED", "STARTS", "ENDS", "VERSION", "GONE");

-- snapshot_timestamp: first-run
create or replace transient table analytics.dev.snapshot_timestamp as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from analytics.dev.base ) sbq );

-- snapshot_timestamp: incremental full-refresh
create or replace temporary table "ANALYTICS"."DEV"."SNAPSHOT_TIMESTAMP__dbt_tmp" as ( with snapshot_query as ( select * from analytics.dev.base ), snapshotted_data as ( select *, id as dbt_unique_key from "ANALYTICS"."DEV"."SNAPSHOT_TIMESTAMP" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
merge into "ANALYTICS"."DEV"."SNAPSHOT_TIMESTAMP" as DBT_INTERNAL_DEST using "ANALYTICS"."DEV"."SNAPSHOT_TIMESTAMP__dbt_tmp" as DBT_INTERNAL_SOURCE on DBT_INTERNAL_SOURCE.dbt_scd_id = DBT_INTERNAL_DEST.dbt_scd_id when matched and DBT_INTERNAL_DEST.dbt_valid_to is null and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete') then update set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert' then insert ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID") values ("ID", "NAME", "SEEN_AT", "DBT_UPDATED_AT", "DBT_VALID_FROM", "DBT_VALID_TO", "DBT_SCD_ID");

-- test_plain: first-run incremental full-refresh

-- test_stored: first-run
set threads = 1;
create or replace transient table analytics.dev_dbt_test__audit.test_stored as ( select * from analytics.dev.base limit 7 );

-- test_stored: incremental full-refresh
drop table if exists "ANALYTICS"."DEV_DBT_TEST__AUDIT"."TEST_STORED" cascade;
set threads = 1;
create or replace transient table analytics.dev_dbt_test__audit.test_stored as ( select * from analytics.dev.base limit 7 );

-- test_stored_view: first-run
create or replace view analytics.dev_dbt_test__audit.test_stored_view as ( select * from analytics.dev.base );

-- test_stored_view: incremental full-refresh
drop view if exists "ANALYTICS"."DEV_DBT_TEST__AUDIT"."TEST_STORED_VIEW" cascade;
create or replace view analytics.dev_dbt_test__audit.test_stored_view as ( select * from analytics.dev.base );
