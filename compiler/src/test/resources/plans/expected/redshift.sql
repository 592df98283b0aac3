-- append: first-run
create table "analytics"."dev"."append" as ( select * from "analytics"."dev"."base" );

-- append: incremental
create temporary table "append__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."append" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "append__dbt_tmp" );

-- append: full-refresh
create table "analytics"."dev"."append__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."append" rename to "append__dbt_backup";
alter table "analytics"."dev"."append__dbt_tmp" rename to "append";
drop table if exists "analytics"."dev"."append__dbt_backup" cascade;

-- base: first-run
create table "analytics"."dev"."base__dbt_tmp" as ( select cast(1 as integer) as id, cast('a' as TEXT) as name, cast('2024-01-01' as timestamp) as seen_at limit 0 );
alter table "analytics"."dev"."base__dbt_tmp" rename to "base";
drop table if exists "analytics"."dev"."base__dbt_backup" cascade;

-- base: incremental full-refresh
create table "analytics"."dev"."base__dbt_tmp" as ( select cast(1 as integer) as id, cast('a' as TEXT) as name, cast('2024-01-01' as timestamp) as seen_at limit 0 );
alter table "analytics"."dev"."base" rename to "base__dbt_backup";
alter table "analytics"."dev"."base__dbt_tmp" rename to "base";
drop table if exists "analytics"."dev"."base__dbt_backup" cascade;

-- change_append: first-run
create table "analytics"."dev"."change_append" as ( select id, name from "analytics"."dev"."base" );

-- change_append: incremental
create temporary table "change_append__dbt_tmp" as ( select id, seen_at, id as extra from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_append" add column "seen_at" timestamp without time zone;
alter table "analytics"."dev"."change_append" add column "extra" integer;
insert into "analytics"."dev"."change_append" ("id", "seen_at", "extra") ( select "id", "seen_at", "extra" from "change_append__dbt_tmp" );

-- change_append: full-refresh
create table "analytics"."dev"."change_append__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_append" rename to "change_append__dbt_backup";
alter table "analytics"."dev"."change_append__dbt_tmp" rename to "change_append";
drop table if exists "analytics"."dev"."change_append__dbt_backup" cascade;

-- change_fail: first-run
create table "analytics"."dev"."change_fail" as ( select id, name from "analytics"."dev"."base" );

-- change_fail: incremental
fails

-- change_fail: full-refresh
create table "analytics"."dev"."change_fail__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_fail" rename to "change_fail__dbt_backup";
alter table "analytics"."dev"."change_fail__dbt_tmp" rename to "change_fail";
drop table if exists "analytics"."dev"."change_fail__dbt_backup" cascade;

-- change_ignore: first-run
create table "analytics"."dev"."change_ignore" as ( select id, name from "analytics"."dev"."base" );

-- change_ignore: incremental
create temporary table "change_ignore__dbt_tmp" as ( select id, name, seen_at, id as extra from "analytics"."dev"."base" );
insert into "analytics"."dev"."change_ignore" ("id", "name") ( select "id", "name" from "change_ignore__dbt_tmp" );

-- change_ignore: full-refresh
create table "analytics"."dev"."change_ignore__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_ignore" rename to "change_ignore__dbt_backup";
alter table "analytics"."dev"."change_ignore__dbt_tmp" rename to "change_ignore";
drop table if exists "analytics"."dev"."change_ignore__dbt_backup" cascade;

-- change_sync: first-run
create table "analytics"."dev"."change_sync" as ( select id, name from "analytics"."dev"."base" );

-- change_sync: incremental
create temporary table "change_sync__dbt_tmp" as ( select id, seen_at, id as extra from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_sync" add column "seen_at" timestamp without time zone;
alter table "analytics"."dev"."change_sync" add column "extra" integer;
alter table "analytics"."dev"."change_sync" drop column "name";
delete from "analytics"."dev"."change_sync" where (id) in ( select distinct id from "change_sync__dbt_tmp" as DBT_INTERNAL_SOURCE );
insert into "analytics"."dev"."change_sync" ("id", "seen_at", "extra") ( select "id", "seen_at", "extra" from "change_sync__dbt_tmp" );

-- change_sync: full-refresh
create table "analytics"."dev"."change_sync__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_sync" rename to "change_sync__dbt_backup";
alter table "analytics"."dev"."change_sync__dbt_tmp" rename to "change_sync";
drop table if exists "analytics"."dev"."change_sync__dbt_backup" cascade;

-- change_type: first-run
create table "analytics"."dev"."change_type" as ( select cast(id as integer) as id, name from "analytics"."dev"."base" );

-- change_type: incremental
create temporary table "change_type__dbt_tmp" as ( select cast(id as decimal(10,2)) as id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_type" add column "id__dbt_alter" numeric(10,2);
update "analytics"."dev"."change_type" set "id__dbt_alter" = "id";
alter table "analytics"."dev"."change_type" drop column "id" cascade;
alter table "analytics"."dev"."change_type" rename column "id__dbt_alter" to "id";
insert into "analytics"."dev"."change_type" ("id", "name") ( select "id", "name" from "change_type__dbt_tmp" );

-- change_type: full-refresh
create table "analytics"."dev"."change_type__dbt_tmp" as ( select cast(id as integer) as id, name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_type" rename to "change_type__dbt_backup";
alter table "analytics"."dev"."change_type__dbt_tmp" rename to "change_type";
drop table if exists "analytics"."dev"."change_type__dbt_backup" cascade;

-- change_width: first-run
create table "analytics"."dev"."change_width" as ( select cast(name as varchar(10)) as name from "analytics"."dev"."base" );

-- change_width: incremental
create temporary table "change_width__dbt_tmp" as ( select cast(name as varchar(20)) as name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_width" add column "name__dbt_alter" character varying(20);
update "analytics"."dev"."change_width" set "name__dbt_alter" = "name";
alter table "analytics"."dev"."change_width" drop column "name" cascade;
alter table "analytics"."dev"."change_width" rename column "name__dbt_alter" to "name";
insert into "analytics"."dev"."change_width" ("name") ( select "name" from "change_width__dbt_tmp" );

-- change_width: full-refresh
create table "analytics"."dev"."change_width__dbt_tmp" as ( select cast(name as varchar(10)) as name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_width" rename to "change_width__dbt_backup";
alter table "analytics"."dev"."change_width__dbt_tmp" rename to "change_width";
drop table if exists "analytics"."dev"."change_width__dbt_backup" cascade;

-- constraint_kinds: first-run
create table "analytics"."dev"."constraint_kinds__dbt_tmp" ( id integer primary key references "analytics"."dev"."base" (id), name TEXT default 'a', seen_at timestamp, constraint fk foreign key (id, name) references "analytics"."dev"."base" (id, name), foreign key (id) references other (id), unique nulls not distinct (name), constraint own exclude (id with =) );
insert into "analytics"."dev"."constraint_kinds__dbt_tmp" ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."constraint_kinds__dbt_tmp" rename to "constraint_kinds";
drop table if exists "analytics"."dev"."constraint_kinds__dbt_backup" cascade;

-- constraint_kinds: incremental full-refresh
create table "analytics"."dev"."constraint_kinds__dbt_tmp" ( id integer primary key references "analytics"."dev"."base" (id), name TEXT default 'a', seen_at timestamp, constraint fk foreign key (id, name) references "analytics"."dev"."base" (id, name), foreign key (id) references other (id), unique nulls not distinct (name), constraint own exclude (id with =) );
insert into "analytics"."dev"."constraint_kinds__dbt_tmp" ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."constraint_kinds" rename to "constraint_kinds__dbt_backup";
alter table "analytics"."dev"."constraint_kinds__dbt_tmp" rename to "constraint_kinds";
drop table if exists "analytics"."dev"."constraint_kinds__dbt_backup" cascade;

-- custom_materialization: first-run
create table if not exists dev.pre_inside (id int);
create table "analytics"."dev"."custom_materialization" as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_inside (id int);

-- custom_materialization: incremental
create table if not exists dev.pre_inside (id int);
create temporary table "custom_materialization__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."custom_materialization" where (id) in ( select distinct id from "custom_materialization__dbt_tmp" as DBT_INTERNAL_SOURCE );
insert into "analytics"."dev"."custom_materialization" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "custom_materialization__dbt_tmp" );
create table if not exists dev.post_inside (id int);

-- custom_materialization: full-refresh
create table if not exists dev.pre_inside (id int);
drop table if exists "analytics"."dev"."custom_materialization" cascade;
create table "analytics"."dev"."custom_materialization" as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_inside (id int);

-- custom_strategy: first-run
create table "analytics"."dev"."custom_strategy" as ( select * from "analytics"."dev"."base" );

-- custom_strategy: incremental
create temporary table "custom_strategy__dbt_tmp" as ( select * from "analytics"."dev"."base" );
update "analytics"."dev"."custom_strategy" set name = 'dest_columns incremental_predicates target_relation temp_relation unique_key' where id in (select id from "custom_strategy__dbt_tmp");

-- custom_strategy: full-refresh
create table "analytics"."dev"."custom_strategy__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."custom_strategy" rename to "custom_strategy__dbt_backup";
alter table "analytics"."dev"."custom_strategy__dbt_tmp" rename to "custom_strategy";
drop table if exists "analytics"."dev"."custom_strategy__dbt_backup" cascade;

-- delete_insert_key: first-run
create table "analytics"."dev"."delete_insert_key" as ( select * from "analytics"."dev"."base" );

-- delete_insert_key: incremental
create temporary table "delete_insert_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."delete_insert_key" where (id) in ( select distinct id from "delete_insert_key__dbt_tmp" as DBT_INTERNAL_SOURCE ) and 1 = 1;
insert into "analytics"."dev"."delete_insert_key" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "delete_insert_key__dbt_tmp" );

-- delete_insert_key: full-refresh
create table "analytics"."dev"."delete_insert_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."delete_insert_key" rename to "delete_insert_key__dbt_backup";
alter table "analytics"."dev"."delete_insert_key__dbt_tmp" rename to "delete_insert_key";
drop table if exists "analytics"."dev"."delete_insert_key__dbt_backup" cascade;

-- delete_insert_keys: first-run
create table "analytics"."dev"."delete_insert_keys" as ( select * from "analytics"."dev"."base" );

-- delete_insert_keys: incremental
create temporary table "delete_insert_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."delete_insert_keys" where (id, name) in ( select distinct id, name from "delete_insert_keys__dbt_tmp" as DBT_INTERNAL_SOURCE );
insert into "analytics"."dev"."delete_insert_keys" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "delete_insert_keys__dbt_tmp" );

-- delete_insert_keys: full-refresh
create table "analytics"."dev"."delete_insert_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."delete_insert_keys" rename to "delete_insert_keys__dbt_backup";
alter table "analytics"."dev"."delete_insert_keys__dbt_tmp" rename to "delete_insert_keys";
drop table if exists "analytics"."dev"."delete_insert_keys__dbt_backup" cascade;

-- delete_insert_no_key: first-run
create table "analytics"."dev"."delete_insert_no_key" as ( select * from "analytics"."dev"."base" );

-- delete_insert_no_key: incremental
create temporary table "delete_insert_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."delete_insert_no_key" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "delete_insert_no_key__dbt_tmp" );

-- delete_insert_no_key: full-refresh
create table "analytics"."dev"."delete_insert_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."delete_insert_no_key" rename to "delete_insert_no_key__dbt_backup";
alter table "analytics"."dev"."delete_insert_no_key__dbt_tmp" rename to "delete_insert_no_key";
drop table if exists "analytics"."dev"."delete_insert_no_key__dbt_backup" cascade;

-- grant_groups: first-run
create table "analytics"."dev"."grant_groups__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."grant_groups__dbt_tmp" rename to "grant_groups";
grant select on "analytics"."dev"."grant_groups" to group:a, role:b, user:c, d;
drop table if exists "analytics"."dev"."grant_groups__dbt_backup" cascade;

-- grant_groups: incremental full-refresh
create table "analytics"."dev"."grant_groups__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."grant_groups" rename to "grant_groups__dbt_backup";
alter table "analytics"."dev"."grant_groups__dbt_tmp" rename to "grant_groups";
grant select on "analytics"."dev"."grant_groups" to group:a, role:b, user:c, d;
drop table if exists "analytics"."dev"."grant_groups__dbt_backup" cascade;

-- hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create table "analytics"."dev"."hooks_ask" as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_False_True (id int);

-- hooks_ask: incremental
create table if not exists dev.pre_True_False (id int);
create temporary table "hooks_ask__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."hooks_ask" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "hooks_ask__dbt_tmp" );
create table if not exists dev.post_True_False (id int);

-- hooks_ask: full-refresh
create table if not exists dev.pre_False_False (id int);
create table "analytics"."dev"."hooks_ask__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."hooks_ask" rename to "hooks_ask__dbt_backup";
alter table "analytics"."dev"."hooks_ask__dbt_tmp" rename to "hooks_ask";
create table if not exists dev.post_False_False (id int);
drop table if exists "analytics"."dev"."hooks_ask__dbt_backup" cascade;

-- incremental_contract: first-run
create table "analytics"."dev"."incremental_contract" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) );
insert into "analytics"."dev"."incremental_contract" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );

-- incremental_contract: incremental
create temporary table "incremental_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) );
insert into "incremental_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
insert into "analytics"."dev"."incremental_contract" ("name", "id", "seen_at") ( select "name", "id", "seen_at" from "incremental_contract__dbt_tmp" );

-- incremental_contract: full-refresh
create table "analytics"."dev"."incremental_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) );
insert into "analytics"."dev"."incremental_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."incremental_contract" rename to "incremental_contract__dbt_backup";
alter table "analytics"."dev"."incremental_contract__dbt_tmp" rename to "incremental_contract";
drop table if exists "analytics"."dev"."incremental_contract__dbt_backup" cascade;

-- incremental_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."incremental_everything" as ( select * from "analytics"."dev"."base" );
grant select on "analytics"."dev"."incremental_everything" to ann, bob;
grant insert on "analytics"."dev"."incremental_everything" to cy;
comment on table "analytics"."dev"."incremental_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- incremental_everything: incremental
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create temporary table "incremental_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."incremental_everything" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_everything__dbt_tmp" );
comment on table "analytics"."dev"."incremental_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- incremental_everything: full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."incremental_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."incremental_everything" rename to "incremental_everything__dbt_backup";
alter table "analytics"."dev"."incremental_everything__dbt_tmp" rename to "incremental_everything";
grant select on "analytics"."dev"."incremental_everything" to ann, bob;
grant insert on "analytics"."dev"."incremental_everything" to cy;
comment on table "analytics"."dev"."incremental_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop table if exists "analytics"."dev"."incremental_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- incremental_key: first-run
create table "analytics"."dev"."incremental_key" as ( select * from "analytics"."dev"."base" );

-- incremental_key: incremental
create temporary table "incremental_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."incremental_key" where (id) in ( select distinct id from "incremental_key__dbt_tmp" as DBT_INTERNAL_SOURCE );
insert into "analytics"."dev"."incremental_key" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_key__dbt_tmp" );

-- incremental_key: full-refresh
create table "analytics"."dev"."incremental_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."incremental_key" rename to "incremental_key__dbt_backup";
alter table "analytics"."dev"."incremental_key__dbt_tmp" rename to "incremental_key";
drop table if exists "analytics"."dev"."incremental_key__dbt_backup" cascade;

-- incremental_keys: first-run
create table "analytics"."dev"."incremental_keys" as ( select * from "analytics"."dev"."base" );

-- incremental_keys: incremental
create temporary table "incremental_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."incremental_keys" where (id, name) in ( select distinct id, name from "incremental_keys__dbt_tmp" as DBT_INTERNAL_SOURCE ) and 1 = 1 and 2 = 2;
insert into "analytics"."dev"."incremental_keys" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_keys__dbt_tmp" );

-- incremental_keys: full-refresh
create table "analytics"."dev"."incremental_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."incremental_keys" rename to "incremental_keys__dbt_backup";
alter table "analytics"."dev"."incremental_keys__dbt_tmp" rename to "incremental_keys";
drop table if exists "analytics"."dev"."incremental_keys__dbt_backup" cascade;

-- incremental_plain: first-run
create table "analytics"."dev"."incremental_plain" as ( select * from "analytics"."dev"."base" );

-- incremental_plain: incremental
create temporary table "incremental_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."incremental_plain" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_plain__dbt_tmp" );

-- incremental_plain: full-refresh
create table "analytics"."dev"."incremental_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."incremental_plain" rename to "incremental_plain__dbt_backup";
alter table "analytics"."dev"."incremental_plain__dbt_tmp" rename to "incremental_plain";
drop table if exists "analytics"."dev"."incremental_plain__dbt_backup" cascade;

-- late_binding: first-run
create view "analytics"."dev"."late_binding__dbt_tmp" as ( select * from "analytics"."dev"."base" ) with no schema binding;
alter table "analytics"."dev"."late_binding__dbt_tmp" rename to "late_binding";
comment on view "analytics"."dev"."late_binding" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
drop view if exists "analytics"."dev"."late_binding__dbt_backup" cascade;

-- late_binding: incremental full-refresh
create view "analytics"."dev"."late_binding__dbt_tmp" as ( select * from "analytics"."dev"."base" ) with no schema binding;
alter table "analytics"."dev"."late_binding" rename to "late_binding__dbt_backup";
alter table "analytics"."dev"."late_binding__dbt_tmp" rename to "late_binding";
comment on view "analytics"."dev"."late_binding" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
drop view if exists "analytics"."dev"."late_binding__dbt_backup" cascade;

-- materialized_view: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
create materialized view "analytics"."dev"."materialized_view" backup yes diststyle even auto refresh no as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_inside (id int);
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_tmp" cascade;
create table if not exists dev.post_outside (id int);

-- materialized_view: incremental
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
refresh materialized view "analytics"."dev"."materialized_view";
create table if not exists dev.post_inside (id int);
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_tmp" cascade;
create table if not exists dev.post_outside (id int);

-- materialized_view: full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
drop materialized view if exists "analytics"."dev"."materialized_view" cascade;
create materialized view "analytics"."dev"."materialized_view" backup yes diststyle even auto refresh no as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_inside (id int);
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."materialized_view__dbt_tmp" cascade;
create table if not exists dev.post_outside (id int);

-- merge_exclude_columns: first-run
create table "analytics"."dev"."merge_exclude_columns" as ( select * from "analytics"."dev"."base" );

-- merge_exclude_columns: incremental
create temporary table "merge_exclude_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_exclude_columns" using "merge_exclude_columns__dbt_tmp" as DBT_INTERNAL_SOURCE on ( DBT_INTERNAL_SOURCE.id = "analytics"."dev"."merge_exclude_columns".id ) when matched then update set "id" = DBT_INTERNAL_SOURCE."id", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_exclude_columns: full-refresh
create table "analytics"."dev"."merge_exclude_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_exclude_columns" rename to "merge_exclude_columns__dbt_backup";
alter table "analytics"."dev"."merge_exclude_columns__dbt_tmp" rename to "merge_exclude_columns";
drop table if exists "analytics"."dev"."merge_exclude_columns__dbt_backup" cascade;

-- merge_header: first-run
set threads = 1;
create table "analytics"."dev"."merge_header" as ( select * from "analytics"."dev"."base" );

-- merge_header: incremental
set threads = 1;
create temporary table "merge_header__dbt_tmp" as ( select * from "analytics"."dev"."base" );
set threads = 1;
merge into "analytics"."dev"."merge_header" using "merge_header__dbt_tmp" as DBT_INTERNAL_SOURCE on ( DBT_INTERNAL_SOURCE.id = "analytics"."dev"."merge_header".id ) when matched then update set "id" = DBT_INTERNAL_SOURCE."id", "name" = DBT_INTERNAL_SOURCE."name", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_header: full-refresh
set threads = 1;
create table "analytics"."dev"."merge_header__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_header" rename to "merge_header__dbt_backup";
alter table "analytics"."dev"."merge_header__dbt_tmp" rename to "merge_header";
drop table if exists "analytics"."dev"."merge_header__dbt_backup" cascade;

-- merge_key: first-run
create table "analytics"."dev"."merge_key" as ( select * from "analytics"."dev"."base" );

-- merge_key: incremental
create temporary table "merge_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_key" using "merge_key__dbt_tmp" as DBT_INTERNAL_SOURCE on ("analytics"."dev"."merge_key".id > 0) and (2 = 2) and ( DBT_INTERNAL_SOURCE.id = "analytics"."dev"."merge_key".id ) when matched then update set "id" = DBT_INTERNAL_SOURCE."id", "name" = DBT_INTERNAL_SOURCE."name", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_key: full-refresh
create table "analytics"."dev"."merge_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_key" rename to "merge_key__dbt_backup";
alter table "analytics"."dev"."merge_key__dbt_tmp" rename to "merge_key";
drop table if exists "analytics"."dev"."merge_key__dbt_backup" cascade;

-- merge_keys: first-run
create table "analytics"."dev"."merge_keys" as ( select * from "analytics"."dev"."base" );

-- merge_keys: incremental
create temporary table "merge_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_keys" using "merge_keys__dbt_tmp" as DBT_INTERNAL_SOURCE on ("analytics"."dev"."merge_keys".id > 0) and ( DBT_INTERNAL_SOURCE.id = "analytics"."dev"."merge_keys".id ) and ( DBT_INTERNAL_SOURCE.name = "analytics"."dev"."merge_keys".name ) when matched then update set "id" = DBT_INTERNAL_SOURCE."id", "name" = DBT_INTERNAL_SOURCE."name", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_keys: full-refresh
create table "analytics"."dev"."merge_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_keys" rename to "merge_keys__dbt_backup";
alter table "analytics"."dev"."merge_keys__dbt_tmp" rename to "merge_keys";
drop table if exists "analytics"."dev"."merge_keys__dbt_backup" cascade;

-- merge_no_key: first-run
create table "analytics"."dev"."merge_no_key" as ( select * from "analytics"."dev"."base" );

-- merge_no_key: incremental
create temporary table "merge_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_no_key" using "merge_no_key__dbt_tmp" as DBT_INTERNAL_SOURCE on (FALSE) when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_no_key: full-refresh
create table "analytics"."dev"."merge_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_no_key" rename to "merge_no_key__dbt_backup";
alter table "analytics"."dev"."merge_no_key__dbt_tmp" rename to "merge_no_key";
drop table if exists "analytics"."dev"."merge_no_key__dbt_backup" cascade;

-- merge_only_predicates: first-run
create table "analytics"."dev"."merge_only_predicates" as ( select * from "analytics"."dev"."base" );

-- merge_only_predicates: incremental
create temporary table "merge_only_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_only_predicates" using "merge_only_predicates__dbt_tmp" as DBT_INTERNAL_SOURCE on (1 = 1) and (FALSE) when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_only_predicates: full-refresh
create table "analytics"."dev"."merge_only_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_only_predicates" rename to "merge_only_predicates__dbt_backup";
alter table "analytics"."dev"."merge_only_predicates__dbt_tmp" rename to "merge_only_predicates";
drop table if exists "analytics"."dev"."merge_only_predicates__dbt_backup" cascade;

-- merge_update_columns: first-run
create table "analytics"."dev"."merge_update_columns" as ( select * from "analytics"."dev"."base" );

-- merge_update_columns: incremental
create temporary table "merge_update_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
merge into "analytics"."dev"."merge_update_columns" using "merge_update_columns__dbt_tmp" as DBT_INTERNAL_SOURCE on ( DBT_INTERNAL_SOURCE.id = "analytics"."dev"."merge_update_columns".id ) when matched then update set name = DBT_INTERNAL_SOURCE.name, seen_at = DBT_INTERNAL_SOURCE.seen_at when not matched then insert ( "id", "name", "seen_at" ) values ( DBT_INTERNAL_SOURCE."id", DBT_INTERNAL_SOURCE."name", DBT_INTERNAL_SOURCE."seen_at" );

-- merge_update_columns: full-refresh
create table "analytics"."dev"."merge_update_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_update_columns" rename to "merge_update_columns__dbt_backup";
alter table "analytics"."dev"."merge_update_columns__dbt_tmp" rename to "merge_update_columns";
drop table if exists "analytics"."dev"."merge_update_columns__dbt_backup" cascade;

-- microbatch: first-run
create table "analytics"."dev"."microbatch" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where ( seen_at >= TIMESTAMP '2026-01-15 00:00:00+00:00' and seen_at < TIMESTAMP '2026-01-16 00:00:00+00:00' );
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "microbatch__dbt_tmp" );

-- microbatch: incremental
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where ( seen_at >= TIMESTAMP '2026-01-14 00:00:00+00:00' and seen_at < TIMESTAMP '2026-01-15 00:00:00+00:00' );
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "microbatch__dbt_tmp" );
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where ( seen_at >= TIMESTAMP '2026-01-15 00:00:00+00:00' and seen_at < TIMESTAMP '2026-01-16 00:00:00+00:00' );
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "microbatch__dbt_tmp" );

-- microbatch: full-refresh
create table "analytics"."dev"."microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
alter table "analytics"."dev"."microbatch" rename to "microbatch__dbt_backup";
alter table "analytics"."dev"."microbatch__dbt_tmp" rename to "microbatch";
drop table if exists "analytics"."dev"."microbatch__dbt_backup" cascade;
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where ( seen_at >= TIMESTAMP '2026-01-15 00:00:00+00:00' and seen_at < TIMESTAMP '2026-01-16 00:00:00+00:00' );
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "microbatch__dbt_tmp" );

-- query_group: first-run
SET query_group TO 'etl';
create table "analytics"."dev"."query_group__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."query_group__dbt_tmp" rename to "query_group";
drop table if exists "analytics"."dev"."query_group__dbt_backup" cascade;
RESET query_group;

-- query_group: incremental full-refresh
SET query_group TO 'etl';
create table "analytics"."dev"."query_group__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."query_group" rename to "query_group__dbt_backup";
alter table "analytics"."dev"."query_group__dbt_tmp" rename to "query_group";
drop table if exists "analytics"."dev"."query_group__dbt_backup" cascade;
RESET query_group;

-- sorted: first-run
create table "analytics"."dev"."sorted" backup no diststyle key distkey (id) interleaved sortkey(id,name) as ( select * from "analytics"."dev"."base" );

-- sorted: incremental
create temporary table "sorted__dbt_tmp" backup no diststyle key distkey (id) interleaved sortkey(id,name) as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."sorted" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "sorted__dbt_tmp" );

-- sorted: full-refresh
create table "analytics"."dev"."sorted__dbt_tmp" backup no diststyle key distkey (id) interleaved sortkey(id,name) as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."sorted" rename to "sorted__dbt_backup";
alter table "analytics"."dev"."sorted__dbt_tmp" rename to "sorted";
drop table if exists "analytics"."dev"."sorted__dbt_backup" cascade;

-- sorted_all: first-run
create table "analytics"."dev"."sorted_all__dbt_tmp" diststyle all compound sortkey(id) as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."sorted_all__dbt_tmp" rename to "sorted_all";
drop table if exists "analytics"."dev"."sorted_all__dbt_backup" cascade;

-- sorted_all: incremental full-refresh
create table "analytics"."dev"."sorted_all__dbt_tmp" diststyle all compound sortkey(id) as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."sorted_all" rename to "sorted_all__dbt_backup";
alter table "analytics"."dev"."sorted_all__dbt_tmp" rename to "sorted_all";
drop table if exists "analytics"."dev"."sorted_all__dbt_backup" cascade;

-- sorted_auto: first-run
create table "analytics"."dev"."sorted_auto__dbt_tmp" compound sortkey(auto) as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."sorted_auto__dbt_tmp" rename to "sorted_auto";
drop table if exists "analytics"."dev"."sorted_auto__dbt_backup" cascade;

-- sorted_auto: incremental full-refresh
create table "analytics"."dev"."sorted_auto__dbt_tmp" compound sortkey(auto) as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."sorted_auto" rename to "sorted_auto__dbt_backup";
alter table "analytics"."dev"."sorted_auto__dbt_tmp" rename to "sorted_auto";
drop table if exists "analytics"."dev"."sorted_auto__dbt_backup" cascade;

-- sorted_contract: first-run
create table "analytics"."dev"."sorted_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) ) backup no diststyle key distkey (id) compound sortkey(id);
insert into "analytics"."dev"."sorted_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."sorted_contract__dbt_tmp" rename to "sorted_contract";
drop table if exists "analytics"."dev"."sorted_contract__dbt_backup" cascade;

-- sorted_contract: incremental full-refresh
create table "analytics"."dev"."sorted_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) ) backup no diststyle key distkey (id) compound sortkey(id);
insert into "analytics"."dev"."sorted_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."sorted_contract" rename to "sorted_contract__dbt_backup";
alter table "analytics"."dev"."sorted_contract__dbt_tmp" rename to "sorted_contract";
drop table if exists "analytics"."dev"."sorted_contract__dbt_backup" cascade;

-- table_contract: first-run
create table "analytics"."dev"."table_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) );
insert into "analytics"."dev"."table_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."table_contract__dbt_tmp" rename to "table_contract";
drop table if exists "analytics"."dev"."table_contract__dbt_backup" cascade;

-- table_contract: incremental full-refresh
create table "analytics"."dev"."table_contract__dbt_tmp" ( name TEXT not null, id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), unique (name) );
insert into "analytics"."dev"."table_contract__dbt_tmp" ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."table_contract" rename to "table_contract__dbt_backup";
alter table "analytics"."dev"."table_contract__dbt_tmp" rename to "table_contract";
drop table if exists "analytics"."dev"."table_contract__dbt_backup" cascade;

-- table_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."table_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_everything__dbt_tmp" rename to "table_everything";
create table if not exists dev.post_inside (id int);
grant select on "analytics"."dev"."table_everything" to ann, bob;
grant insert on "analytics"."dev"."table_everything" to cy;
comment on table "analytics"."dev"."table_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop table if exists "analytics"."dev"."table_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- table_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."table_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_everything" rename to "table_everything__dbt_backup";
alter table "analytics"."dev"."table_everything__dbt_tmp" rename to "table_everything";
create table if not exists dev.post_inside (id int);
grant select on "analytics"."dev"."table_everything" to ann, bob;
grant insert on "analytics"."dev"."table_everything" to cy;
comment on table "analytics"."dev"."table_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop table if exists "analytics"."dev"."table_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- table_hooks_ask: first-run
create table if not exists dev.pre_False_True (id int);
create table "analytics"."dev"."table_hooks_ask__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_hooks_ask__dbt_tmp" rename to "table_hooks_ask";
create table if not exists dev.post_False_False (id int);
drop table if exists "analytics"."dev"."table_hooks_ask__dbt_backup" cascade;

-- table_hooks_ask: incremental full-refresh
create table if not exists dev.pre_False_False (id int);
create table "analytics"."dev"."table_hooks_ask__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_hooks_ask" rename to "table_hooks_ask__dbt_backup";
alter table "analytics"."dev"."table_hooks_ask__dbt_tmp" rename to "table_hooks_ask";
create table if not exists dev.post_False_False (id int);
drop table if exists "analytics"."dev"."table_hooks_ask__dbt_backup" cascade;

-- table_plain: first-run
create table "analytics"."dev"."table_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_plain__dbt_tmp" rename to "table_plain";
drop table if exists "analytics"."dev"."table_plain__dbt_backup" cascade;

-- table_plain: incremental full-refresh
create table "analytics"."dev"."table_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_plain" rename to "table_plain__dbt_backup";
alter table "analytics"."dev"."table_plain__dbt_tmp" rename to "table_plain";
drop table if exists "analytics"."dev"."table_plain__dbt_backup" cascade;

-- view_all: first-run
create materialized view "analytics"."dev"."view_all" backup yes diststyle all sortkey (id) auto refresh no as ( select * from "analytics"."dev"."base" );
drop materialized view if exists "analytics"."dev"."view_all__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_all__dbt_tmp" cascade;

-- view_all: incremental
refresh materialized view "analytics"."dev"."view_all";
drop materialized view if exists "analytics"."dev"."view_all__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_all__dbt_tmp" cascade;

-- view_all: full-refresh
drop materialized view if exists "analytics"."dev"."view_all" cascade;
create materialized view "analytics"."dev"."view_all" backup yes diststyle all sortkey (id) auto refresh no as ( select * from "analytics"."dev"."base" );
drop materialized view if exists "analytics"."dev"."view_all__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_all__dbt_tmp" cascade;

-- view_contract: first-run
create view "analytics"."dev"."view_contract__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_contract__dbt_tmp" rename to "view_contract";
drop view if exists "analytics"."dev"."view_contract__dbt_backup" cascade;

-- view_contract: incremental full-refresh
create view "analytics"."dev"."view_contract__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_contract" rename to "view_contract__dbt_backup";
alter table "analytics"."dev"."view_contract__dbt_tmp" rename to "view_contract";
drop view if exists "analytics"."dev"."view_contract__dbt_backup" cascade;

-- view_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create view "analytics"."dev"."view_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_everything__dbt_tmp" rename to "view_everything";
grant select on "analytics"."dev"."view_everything" to ann, bob;
grant insert on "analytics"."dev"."view_everything" to cy;
comment on view "analytics"."dev"."view_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop view if exists "analytics"."dev"."view_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- view_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create view "analytics"."dev"."view_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_everything" rename to "view_everything__dbt_backup";
alter table "analytics"."dev"."view_everything__dbt_tmp" rename to "view_everything";
grant select on "analytics"."dev"."view_everything" to ann, bob;
grant insert on "analytics"."dev"."view_everything" to cy;
comment on view "analytics"."dev"."view_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop view if exists "analytics"."dev"."view_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- view_plain: first-run
create view "analytics"."dev"."view_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_plain__dbt_tmp" rename to "view_plain";
drop view if exists "analytics"."dev"."view_plain__dbt_backup" cascade;

-- view_plain: incremental full-refresh
create view "analytics"."dev"."view_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."view_plain" rename to "view_plain__dbt_backup";
alter table "analytics"."dev"."view_plain__dbt_tmp" rename to "view_plain";
drop view if exists "analytics"."dev"."view_plain__dbt_backup" cascade;

-- view_sorted: first-run
create materialized view "analytics"."dev"."view_sorted" backup no diststyle key distkey (id) sortkey (id,name) auto refresh yes as ( select * from "analytics"."dev"."base" );
grant select on "analytics"."dev"."view_sorted" to ann, bob;
grant insert on "analytics"."dev"."view_sorted" to cy;
comment on view "analytics"."dev"."view_sorted" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_tmp" cascade;

-- view_sorted: incremental
refresh materialized view "analytics"."dev"."view_sorted";
grant select on "analytics"."dev"."view_sorted" to ann, bob;
grant insert on "analytics"."dev"."view_sorted" to cy;
comment on view "analytics"."dev"."view_sorted" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_tmp" cascade;

-- view_sorted: full-refresh
drop materialized view if exists "analytics"."dev"."view_sorted" cascade;
create materialized view "analytics"."dev"."view_sorted" backup no diststyle key distkey (id) sortkey (id,name) auto refresh yes as ( select * from "analytics"."dev"."base" );
grant select on "analytics"."dev"."view_sorted" to ann, bob;
grant insert on "analytics"."dev"."view_sorted" to cy;
comment on view "analytics"."dev"."view_sorted" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_sorted"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_backup" cascade;
drop materialized view if exists "analytics"."dev"."view_sorted__dbt_tmp" cascade;

-- snapshot_added_column: first-run
create table "analytics"."dev"."snapshot_added_column" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_added_column: incremental full-refresh
create temporary table "snapshot_added_column__dbt_tmp" as ( with snapshot_query as ( select *, id as extra from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_added_column" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",source_data."extra",snapshotted_data.dbt_unique_key as dbt_unique_key, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
alter table "analytics"."dev"."snapshot_added_column" add column "extra" integer;
update "analytics"."dev"."snapshot_added_column" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_added_column__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_added_column".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_added_column".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_added_column" ("id", "name", "seen_at", "extra", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id", "dbt_is_deleted") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."extra",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id",DBT_INTERNAL_SOURCE."dbt_is_deleted" from "snapshot_added_column__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_check_all: first-run
create table "analytics"."dev"."snapshot_check_all" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_all: incremental full-refresh
create temporary table "snapshot_check_all__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_check_all" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."id" != source_data."id" or ( ((snapshotted_data."id" is null) and not (source_data."id" is null)) or ((not snapshotted_data."id" is null) and (source_data."id" is null)) ) or snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ) or snapshotted_data."seen_at" != source_data."seen_at" or ( ((snapshotted_data."seen_at" is null) and not (source_data."seen_at" is null)) or ((not snapshotted_data."seen_at" is null) and (source_data."seen_at" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."id" != source_data."id" or ( ((snapshotted_data."id" is null) and not (source_data."id" is null)) or ((not snapshotted_data."id" is null) and (source_data."id" is null)) ) or snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ) or snapshotted_data."seen_at" != source_data."seen_at" or ( ((snapshotted_data."seen_at" is null) and not (source_data."seen_at" is null)) or ((not snapshotted_data."seen_at" is null) and (source_data."seen_at" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_check_all" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_all__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_check_all".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_check_all".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_check_all" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_check_all__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_check_expression: first-run
create table "analytics"."dev"."snapshot_check_expression" as ( select *, md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_expression: incremental full-refresh
create temporary table "snapshot_check_expression__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id || name as dbt_unique_key from "analytics"."dev"."snapshot_check_expression" where ( (dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null ) ), insertions_source_data as ( select *, id || name as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to , md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id || name as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id || name as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_check_expression" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_expression__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_check_expression".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and ("analytics"."dev"."snapshot_check_expression".dbt_valid_to = cast('9999-12-31' as timestamp) or "analytics"."dev"."snapshot_check_expression".dbt_valid_to is null);
insert into "analytics"."dev"."snapshot_check_expression" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_check_expression__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_check_keys: first-run
create table "analytics"."dev"."snapshot_check_keys" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_keys: incremental full-refresh
create temporary table "snapshot_check_keys__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "analytics"."dev"."snapshot_check_keys" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",snapshotted_data.id as dbt_unique_key_1, snapshotted_data.name as dbt_unique_key_2, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
update "analytics"."dev"."snapshot_check_keys" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_check_keys".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_check_keys".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_check_keys" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id", "dbt_is_deleted") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id",DBT_INTERNAL_SOURCE."dbt_is_deleted" from "snapshot_check_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_clustered: first-run
create table "analytics"."dev"."snapshot_clustered" diststyle key distkey (id) as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_clustered: incremental full-refresh
create temporary table "snapshot_clustered__dbt_tmp" diststyle key distkey (id) as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_clustered" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_clustered" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_clustered__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_clustered".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_clustered".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_clustered" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_clustered__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_custom_strategy: first-run
create table "analytics"."dev"."snapshot_custom_strategy" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_custom_strategy: incremental full-refresh
create temporary table "snapshot_custom_strategy__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_custom_strategy" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, coalesce(nullif(getdate()::timestamp, getdate()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( source_data.name > snapshotted_data.name ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( source_data.name > snapshotted_data.name ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_custom_strategy" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_custom_strategy__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_custom_strategy".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_custom_strategy".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_custom_strategy" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_custom_strategy__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."snapshot_everything" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );
grant select on "analytics"."dev"."snapshot_everything" to ann, bob;
grant insert on "analytics"."dev"."snapshot_everything" to cy;
comment on table "analytics"."dev"."snapshot_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_everything: incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create temporary table "snapshot_everything__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_everything" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_everything" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_everything__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_everything".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_everything".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_everything" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_everything__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
comment on table "analytics"."dev"."snapshot_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
create table if not exists dev.post_outside (id int);

-- snapshot_old_flag: first-run
create table "analytics"."dev"."snapshot_old_flag" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_old_flag: incremental full-refresh
create temporary table "snapshot_old_flag__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "analytics"."dev"."snapshot_old_flag" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as dbt_valid_from, getdate()::timestamp as dbt_updated_at, getdate()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_old_flag" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_old_flag__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_old_flag".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_old_flag".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_old_flag" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_old_flag__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_renamed: first-run
create table "analytics"."dev"."snapshot_renamed" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version, seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , 'False' as gone from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_renamed: incremental full-refresh
create temporary table "snapshot_renamed__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_renamed" where ( (ends = cast('9999-12-31' as timestamp)) or ends is null ) ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, seen_at as ends from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as gone from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.version, snapshotted_data.gone from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, getdate()::timestamp as starts, getdate()::timestamp as touched, getdate()::timestamp as ends, snapshotted_data.version, snapshotted_data.gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",snapshotted_data.dbt_unique_key as dbt_unique_key, getdate()::timestamp as starts, getdate()::timestamp as touched, snapshotted_data.ends as ends, md5(coalesce(cast(version as varchar ), '') || '|' || coalesce(cast(getdate()::timestamp as varchar ), '') ) as version, 'True' as gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
update "analytics"."dev"."snapshot_renamed" set ends = DBT_INTERNAL_SOURCE.ends from "snapshot_renamed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.version::text = "analytics"."dev"."snapshot_renamed".version::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and ("analytics"."dev"."snapshot_renamed".ends = cast('9999-12-31' as timestamp) or "analytics"."dev"."snapshot_renamed".ends is null);
insert into "analytics"."dev"."snapshot_renamed" ("id", "name", "seen_at", "touched", "starts", "ends", "version", "gone") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."touched",DBT_INTERNAL_SOURCE."starts",DBT_INTERNAL_SOURCE."ends",DBT_INTERNAL_SOURCE."version",DBT_INTERNAL_SOURCE."gone" from "snapshot_renamed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- snapshot_timestamp: first-run
create table "analytics"."dev"."snapshot_timestamp" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_timestamp: incremental full-refresh
create temporary table "snapshot_timestamp__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_timestamp" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_timestamp" set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = "analytics"."dev"."snapshot_timestamp".dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and "analytics"."dev"."snapshot_timestamp".dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_timestamp" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;

-- test_plain: first-run incremental full-refresh

-- test_stored: first-run
set threads = 1;
create table "analytics"."dev_dbt_test__audit"."test_stored" as ( select * from "analytics"."dev"."base" limit 7 );

-- test_stored: incremental full-refresh
drop table if exists "analytics"."dev_dbt_test__audit"."test_stored" cascade;
set threads = 1;
create table "analytics"."dev_dbt_test__audit"."test_stored" as ( select * from "analytics"."dev"."base" limit 7 );

-- test_stored_view: first-run
create view "analytics"."dev_dbt_test__audit"."test_stored_view" as ( select * from "analytics"."dev"."base" );

-- test_stored_view: incremental full-refresh
drop view if exists "analytics"."dev_dbt_test__audit"."test_stored_view" cascade;
create view "analytics"."dev_dbt_test__audit"."test_stored_view" as ( select * from "analytics"."dev"."base" );
