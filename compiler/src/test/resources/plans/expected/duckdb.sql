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
alter table "analytics"."dev"."change_append" add column "seen_at" TIMESTAMP;
alter table "analytics"."dev"."change_append" add column "extra" INTEGER;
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

-- change_indexes: first-run
create table "analytics"."dev"."change_indexes" as ( select id, name from "analytics"."dev"."base" );
create unique index "index" on "analytics"."dev"."change_indexes" (id);
create index "index" on "analytics"."dev"."change_indexes" (id, name);

-- change_indexes: incremental
create temporary table "change_indexes__dbt_tmp" as ( select id, name, seen_at from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_indexes" add column "seen_at" TIMESTAMP;
insert into "analytics"."dev"."change_indexes" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "change_indexes__dbt_tmp" );

-- change_indexes: full-refresh
create table "analytics"."dev"."change_indexes__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
DROP INDEX "analytics"."dev"."index";
DROP INDEX "analytics"."dev"."index";
alter table "analytics"."dev"."change_indexes" rename to "change_indexes__dbt_backup";
alter table "analytics"."dev"."change_indexes__dbt_tmp" rename to "change_indexes";
create unique index "index" on "analytics"."dev"."change_indexes" (id);
create index "index" on "analytics"."dev"."change_indexes" (id, name);
drop table if exists "analytics"."dev"."change_indexes__dbt_backup" cascade;

-- change_sync: first-run
create table "analytics"."dev"."change_sync" as ( select id, name from "analytics"."dev"."base" );

-- change_sync: incremental
create temporary table "change_sync__dbt_tmp" as ( select id, seen_at, id as extra from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_sync" add column "seen_at" TIMESTAMP;
alter table "analytics"."dev"."change_sync" add column "extra" INTEGER;
alter table "analytics"."dev"."change_sync" drop column "name";
delete from "analytics"."dev"."change_sync" where ( id) in ( select (id) from "change_sync__dbt_tmp" );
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
alter table "analytics"."dev"."change_type" alter column "id" type DECIMAL(10,2);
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
insert into "analytics"."dev"."change_width" ("name") ( select "name" from "change_width__dbt_tmp" );

-- change_width: full-refresh
create table "analytics"."dev"."change_width__dbt_tmp" as ( select cast(name as varchar(10)) as name from "analytics"."dev"."base" );
alter table "analytics"."dev"."change_width" rename to "change_width__dbt_backup";
alter table "analytics"."dev"."change_width__dbt_tmp" rename to "change_width";
drop table if exists "analytics"."dev"."change_width__dbt_backup" cascade;

-- custom_materialization: first-run
create table if not exists dev.pre_inside (id int);
create table "analytics"."dev"."custom_materialization" as ( select * from "analytics"."dev"."base" );
create table if not exists dev.post_inside (id int);

-- custom_materialization: incremental
create table if not exists dev.pre_inside (id int);
create temporary table "custom_materialization__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."custom_materialization" where ( id) in ( select (id) from "custom_materialization__dbt_tmp" );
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
delete from "analytics"."dev"."delete_insert_key" where ( id) in ( select (id) from "delete_insert_key__dbt_tmp" ) and (1 = 1);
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
delete from "analytics"."dev"."delete_insert_keys" as DBT_INCREMENTAL_TARGET where exists ( select 1 from "delete_insert_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.id = DBT_INCREMENTAL_TARGET.id and DBT_INTERNAL_SOURCE.name = DBT_INCREMENTAL_TARGET.name );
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

-- drop_indexed_column: first-run
create table "analytics"."dev"."drop_indexed_column" as ( select id, name, seen_at from "analytics"."dev"."base" );
create unique index "index" on "analytics"."dev"."drop_indexed_column" (id);
create index "index" on "analytics"."dev"."drop_indexed_column" (id, name);

-- drop_indexed_column: incremental
create temporary table "drop_indexed_column__dbt_tmp" as ( select id, name from "analytics"."dev"."base" );
DROP INDEX "analytics"."dev"."index";
DROP INDEX "analytics"."dev"."index";
alter table "analytics"."dev"."drop_indexed_column" drop column "seen_at";
create unique index "index" on "analytics"."dev"."drop_indexed_column" (id);
create index "index" on "analytics"."dev"."drop_indexed_column" (id, name);
insert into "analytics"."dev"."drop_indexed_column" ("id", "name") ( select "id", "name" from "drop_indexed_column__dbt_tmp" );

-- drop_indexed_column: full-refresh
create table "analytics"."dev"."drop_indexed_column__dbt_tmp" as ( select id, name, seen_at from "analytics"."dev"."base" );
DROP INDEX "analytics"."dev"."index";
DROP INDEX "analytics"."dev"."index";
alter table "analytics"."dev"."drop_indexed_column" rename to "drop_indexed_column__dbt_backup";
alter table "analytics"."dev"."drop_indexed_column__dbt_tmp" rename to "drop_indexed_column";
create unique index "index" on "analytics"."dev"."drop_indexed_column" (id);
create index "index" on "analytics"."dev"."drop_indexed_column" (id, name);
drop table if exists "analytics"."dev"."drop_indexed_column__dbt_backup" cascade;

-- foreign_key: first-run
create table if not exists dev.parent (id int primary key);
create table "analytics"."dev"."foreign_key" ( id integer references dev.parent (id), name TEXT, seen_at timestamp );
insert into "analytics"."dev"."foreign_key" ( id , name , seen_at ) ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
drop table if exists "analytics"."dev"."foreign_key__dbt_backup" cascade;

-- foreign_key: incremental full-refresh
create table if not exists dev.parent (id int primary key);
drop table if exists "analytics"."dev"."foreign_key" cascade;
create table "analytics"."dev"."foreign_key" ( id integer references dev.parent (id), name TEXT, seen_at timestamp );
insert into "analytics"."dev"."foreign_key" ( id , name , seen_at ) ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
drop table if exists "analytics"."dev"."foreign_key__dbt_backup" cascade;

-- foreign_key_incremental: first-run
create table if not exists dev.parent (id int primary key);
create table "analytics"."dev"."foreign_key_incremental" ( id integer references dev.parent (id), name TEXT, seen_at timestamp );
insert into "analytics"."dev"."foreign_key_incremental" ( id , name , seen_at ) ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );

-- foreign_key_incremental: incremental
create table if not exists dev.parent (id int primary key);
create temporary table "foreign_key_incremental__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."foreign_key_incremental" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "foreign_key_incremental__dbt_tmp" );

-- foreign_key_incremental: full-refresh
create table if not exists dev.parent (id int primary key);
drop table if exists "analytics"."dev"."foreign_key_incremental" cascade;
create table "analytics"."dev"."foreign_key_incremental" ( id integer references dev.parent (id), name TEXT, seen_at timestamp );
insert into "analytics"."dev"."foreign_key_incremental" ( id , name , seen_at ) ( select id, name, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );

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
create table "analytics"."dev"."incremental_contract" ( name TEXT not null check (name <> ''), id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), check (id > 0), unique (name) );
insert into "analytics"."dev"."incremental_contract" ( name , id , seen_at ) ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );

-- incremental_contract: incremental
create temporary table "incremental_contract__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."incremental_contract" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_contract__dbt_tmp" );

-- incremental_contract: full-refresh
create table "analytics"."dev"."incremental_contract__dbt_tmp" ( name TEXT not null check (name <> ''), id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), check (id > 0), unique (name) );
insert into "analytics"."dev"."incremental_contract__dbt_tmp" ( name , id , seen_at ) ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."incremental_contract" rename to "incremental_contract__dbt_backup";
alter table "analytics"."dev"."incremental_contract__dbt_tmp" rename to "incremental_contract";
drop table if exists "analytics"."dev"."incremental_contract__dbt_backup" cascade;

-- incremental_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."incremental_everything" as ( select * from "analytics"."dev"."base" );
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
comment on table "analytics"."dev"."incremental_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."incremental_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop table if exists "analytics"."dev"."incremental_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- incremental_indexes: first-run
create table "analytics"."dev"."incremental_indexes" as ( select * from "analytics"."dev"."base" );
create unique index "index" on "analytics"."dev"."incremental_indexes" (id);
create index "index" on "analytics"."dev"."incremental_indexes" (id, name);

-- incremental_indexes: incremental
create temporary table "incremental_indexes__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."incremental_indexes" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "incremental_indexes__dbt_tmp" );

-- incremental_indexes: full-refresh
create table "analytics"."dev"."incremental_indexes__dbt_tmp" as ( select * from "analytics"."dev"."base" );
DROP INDEX "analytics"."dev"."index";
DROP INDEX "analytics"."dev"."index";
alter table "analytics"."dev"."incremental_indexes" rename to "incremental_indexes__dbt_backup";
alter table "analytics"."dev"."incremental_indexes__dbt_tmp" rename to "incremental_indexes";
create unique index "index" on "analytics"."dev"."incremental_indexes" (id);
create index "index" on "analytics"."dev"."incremental_indexes" (id, name);
drop table if exists "analytics"."dev"."incremental_indexes__dbt_backup" cascade;

-- incremental_key: first-run
create table "analytics"."dev"."incremental_key" as ( select * from "analytics"."dev"."base" );

-- incremental_key: incremental
create temporary table "incremental_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
delete from "analytics"."dev"."incremental_key" where ( id) in ( select (id) from "incremental_key__dbt_tmp" );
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
delete from "analytics"."dev"."incremental_keys" as DBT_INCREMENTAL_TARGET where exists ( select 1 from "incremental_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.id = DBT_INCREMENTAL_TARGET.id and DBT_INTERNAL_SOURCE.name = DBT_INCREMENTAL_TARGET.name ) and (1 = 1) and (2 = 2);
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

-- merge_clauses: first-run
create table "analytics"."dev"."merge_clauses" as ( select * from "analytics"."dev"."base" );

-- merge_clauses: incremental
create temporary table "merge_clauses__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_clauses" AS DBT_INTERNAL_DEST USING "merge_clauses__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) WHEN MATCHED AND DBT_INTERNAL_SOURCE.id > 1 THEN UPDATE SET id = 2, name = DBT_INTERNAL_SOURCE.name WHEN MATCHED AND (1 = 1) AND (2 = 2) THEN DELETE WHEN MATCHED THEN DO NOTHING WHEN NOT MATCHED THEN INSERT (id) VALUES (1);

-- merge_clauses: full-refresh
create table "analytics"."dev"."merge_clauses__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_clauses" rename to "merge_clauses__dbt_backup";
alter table "analytics"."dev"."merge_clauses__dbt_tmp" rename to "merge_clauses";
drop table if exists "analytics"."dev"."merge_clauses__dbt_backup" cascade;

-- merge_conditions: first-run
create table "analytics"."dev"."merge_conditions" as ( select * from "analytics"."dev"."base" );

-- merge_conditions: incremental
create temporary table "merge_conditions__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_conditions" AS DBT_INTERNAL_DEST USING "merge_conditions__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) WHEN MATCHED AND 1 = 1 THEN UPDATE SET name = 'x', "id" = DBT_INTERNAL_SOURCE."id", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" WHEN NOT MATCHED AND 2 = 2 THEN INSERT BY NAME RETURNING id, name;

-- merge_conditions: full-refresh
create table "analytics"."dev"."merge_conditions__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_conditions" rename to "merge_conditions__dbt_backup";
alter table "analytics"."dev"."merge_conditions__dbt_tmp" rename to "merge_conditions";
drop table if exists "analytics"."dev"."merge_conditions__dbt_backup" cascade;

-- merge_exclude_columns: first-run
create table "analytics"."dev"."merge_exclude_columns" as ( select * from "analytics"."dev"."base" );

-- merge_exclude_columns: incremental
create temporary table "merge_exclude_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_exclude_columns" AS DBT_INTERNAL_DEST USING "merge_exclude_columns__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) WHEN MATCHED THEN UPDATE SET "id" = DBT_INTERNAL_SOURCE."id", "seen_at" = DBT_INTERNAL_SOURCE."seen_at" WHEN NOT MATCHED THEN INSERT BY NAME;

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
MERGE INTO "analytics"."dev"."merge_header" AS DBT_INTERNAL_DEST USING "merge_header__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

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
MERGE INTO "analytics"."dev"."merge_key" AS DBT_INTERNAL_DEST USING "merge_key__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) AND (DBT_INTERNAL_DEST.id > 0) AND (2 = 2) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_key: full-refresh
create table "analytics"."dev"."merge_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_key" rename to "merge_key__dbt_backup";
alter table "analytics"."dev"."merge_key__dbt_tmp" rename to "merge_key";
drop table if exists "analytics"."dev"."merge_key__dbt_backup" cascade;

-- merge_keys: first-run
create table "analytics"."dev"."merge_keys" as ( select * from "analytics"."dev"."base" );

-- merge_keys: incremental
create temporary table "merge_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_keys" AS DBT_INTERNAL_DEST USING "merge_keys__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) AND (DBT_INTERNAL_SOURCE.name = DBT_INTERNAL_DEST.name) AND (DBT_INTERNAL_DEST.id > 0) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_keys: full-refresh
create table "analytics"."dev"."merge_keys__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_keys" rename to "merge_keys__dbt_backup";
alter table "analytics"."dev"."merge_keys__dbt_tmp" rename to "merge_keys";
drop table if exists "analytics"."dev"."merge_keys__dbt_backup" cascade;

-- merge_no_key: first-run
create table "analytics"."dev"."merge_no_key" as ( select * from "analytics"."dev"."base" );

-- merge_no_key: incremental
create temporary table "merge_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_no_key" AS DBT_INTERNAL_DEST USING "merge_no_key__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (FALSE) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_no_key: full-refresh
create table "analytics"."dev"."merge_no_key__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_no_key" rename to "merge_no_key__dbt_backup";
alter table "analytics"."dev"."merge_no_key__dbt_tmp" rename to "merge_no_key";
drop table if exists "analytics"."dev"."merge_no_key__dbt_backup" cascade;

-- merge_only_predicates: first-run
create table "analytics"."dev"."merge_only_predicates" as ( select * from "analytics"."dev"."base" );

-- merge_only_predicates: incremental
create temporary table "merge_only_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_only_predicates" AS DBT_INTERNAL_DEST USING "merge_only_predicates__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (FALSE) AND (1 = 1) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_only_predicates: full-refresh
create table "analytics"."dev"."merge_only_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_only_predicates" rename to "merge_only_predicates__dbt_backup";
alter table "analytics"."dev"."merge_only_predicates__dbt_tmp" rename to "merge_only_predicates";
drop table if exists "analytics"."dev"."merge_only_predicates__dbt_backup" cascade;

-- merge_update_columns: first-run
create table "analytics"."dev"."merge_update_columns" as ( select * from "analytics"."dev"."base" );

-- merge_update_columns: incremental
create temporary table "merge_update_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_update_columns" AS DBT_INTERNAL_DEST USING "merge_update_columns__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) WHEN MATCHED THEN UPDATE SET name = DBT_INTERNAL_SOURCE.name, seen_at = DBT_INTERNAL_SOURCE.seen_at WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_update_columns: full-refresh
create table "analytics"."dev"."merge_update_columns__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_update_columns" rename to "merge_update_columns__dbt_backup";
alter table "analytics"."dev"."merge_update_columns__dbt_tmp" rename to "merge_update_columns";
drop table if exists "analytics"."dev"."merge_update_columns__dbt_backup" cascade;

-- merge_using: first-run
create table "analytics"."dev"."merge_using" as ( select * from "analytics"."dev"."base" );

-- merge_using: incremental
create temporary table "merge_using__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_using" AS DBT_INTERNAL_DEST USING "merge_using__dbt_tmp" AS DBT_INTERNAL_SOURCE USING (id, name) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_using: full-refresh
create table "analytics"."dev"."merge_using__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_using" rename to "merge_using__dbt_backup";
alter table "analytics"."dev"."merge_using__dbt_tmp" rename to "merge_using";
drop table if exists "analytics"."dev"."merge_using__dbt_backup" cascade;

-- merge_using_predicates: first-run
create table "analytics"."dev"."merge_using_predicates" as ( select * from "analytics"."dev"."base" );

-- merge_using_predicates: incremental
create temporary table "merge_using_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
MERGE INTO "analytics"."dev"."merge_using_predicates" AS DBT_INTERNAL_DEST USING "merge_using_predicates__dbt_tmp" AS DBT_INTERNAL_SOURCE ON (DBT_INTERNAL_SOURCE.id = DBT_INTERNAL_DEST.id) AND (1 = 1) WHEN MATCHED THEN UPDATE BY NAME WHEN NOT MATCHED THEN INSERT BY NAME;

-- merge_using_predicates: full-refresh
create table "analytics"."dev"."merge_using_predicates__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."merge_using_predicates" rename to "merge_using_predicates__dbt_backup";
alter table "analytics"."dev"."merge_using_predicates__dbt_tmp" rename to "merge_using_predicates";
drop table if exists "analytics"."dev"."merge_using_predicates__dbt_backup" cascade;

-- microbatch: first-run
create table "analytics"."dev"."microbatch" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") select "id", "name", "seen_at" from "microbatch__dbt_tmp" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';

-- microbatch: incremental
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00';
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") select "id", "name", "seen_at" from "microbatch__dbt_tmp" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00';
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") select "id", "name", "seen_at" from "microbatch__dbt_tmp" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';

-- microbatch: full-refresh
create table "analytics"."dev"."microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-14 00:00:00+00:00' and seen_at < '2026-01-15 00:00:00+00:00') );
alter table "analytics"."dev"."microbatch" rename to "microbatch__dbt_backup";
alter table "analytics"."dev"."microbatch__dbt_tmp" rename to "microbatch";
drop table if exists "analytics"."dev"."microbatch__dbt_backup" cascade;
create temporary table "microbatch__dbt_tmp" as ( select * from (select * from "analytics"."dev"."base" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00') );
delete from "analytics"."dev"."microbatch" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';
insert into "analytics"."dev"."microbatch" ("id", "name", "seen_at") select "id", "name", "seen_at" from "microbatch__dbt_tmp" where seen_at >= '2026-01-15 00:00:00+00:00' and seen_at < '2026-01-16 00:00:00+00:00';

-- partitioned: first-run
create table "analytics"."dev"."partitioned__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."partitioned__dbt_tmp" rename to "partitioned";
drop table if exists "analytics"."dev"."partitioned__dbt_backup" cascade;

-- partitioned: incremental full-refresh
create table "analytics"."dev"."partitioned__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."partitioned" rename to "partitioned__dbt_backup";
alter table "analytics"."dev"."partitioned__dbt_tmp" rename to "partitioned";
drop table if exists "analytics"."dev"."partitioned__dbt_backup" cascade;

-- table_contract: first-run
create table "analytics"."dev"."table_contract__dbt_tmp" ( name TEXT not null check (name <> ''), id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), check (id > 0), unique (name) );
insert into "analytics"."dev"."table_contract__dbt_tmp" ( name , id , seen_at ) ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
alter table "analytics"."dev"."table_contract__dbt_tmp" rename to "table_contract";
drop table if exists "analytics"."dev"."table_contract__dbt_backup" cascade;

-- table_contract: incremental full-refresh
create table "analytics"."dev"."table_contract__dbt_tmp" ( name TEXT not null check (name <> ''), id integer not null unique, seen_at timestamp, constraint pk primary key (id, name), check (id > 0), unique (name) );
insert into "analytics"."dev"."table_contract__dbt_tmp" ( name , id , seen_at ) ( select name, id, seen_at from ( select * from "analytics"."dev"."base" ) as model_subq );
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
comment on table "analytics"."dev"."table_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."table_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
drop table if exists "analytics"."dev"."table_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- table_function: first-run incremental full-refresh
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
create or replace function "analytics"."dev"."table_function"( a, b ) as table ( select * from "analytics"."dev"."base");
create table if not exists dev.post_inside (id int);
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

-- table_indexes: first-run
create table "analytics"."dev"."table_indexes__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_indexes__dbt_tmp" rename to "table_indexes";
create unique index "index" on "analytics"."dev"."table_indexes" (id);
create index "index" on "analytics"."dev"."table_indexes" (id, name);
drop table if exists "analytics"."dev"."table_indexes__dbt_backup" cascade;

-- table_indexes: incremental full-refresh
create table "analytics"."dev"."table_indexes__dbt_tmp" as ( select * from "analytics"."dev"."base" );
DROP INDEX "analytics"."dev"."index";
DROP INDEX "analytics"."dev"."index";
alter table "analytics"."dev"."table_indexes" rename to "table_indexes__dbt_backup";
alter table "analytics"."dev"."table_indexes__dbt_tmp" rename to "table_indexes";
create unique index "index" on "analytics"."dev"."table_indexes" (id);
create index "index" on "analytics"."dev"."table_indexes" (id, name);
drop table if exists "analytics"."dev"."table_indexes__dbt_backup" cascade;

-- table_plain: first-run
create table "analytics"."dev"."table_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_plain__dbt_tmp" rename to "table_plain";
drop table if exists "analytics"."dev"."table_plain__dbt_backup" cascade;

-- table_plain: incremental full-refresh
create table "analytics"."dev"."table_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_plain" rename to "table_plain__dbt_backup";
alter table "analytics"."dev"."table_plain__dbt_tmp" rename to "table_plain";
drop table if exists "analytics"."dev"."table_plain__dbt_backup" cascade;

-- table_properties: first-run
create table "analytics"."dev"."table_properties" as ( select * from "analytics"."dev"."base" );

-- table_properties: incremental
create temporary table "table_properties__dbt_tmp" as ( select * from "analytics"."dev"."base" );
insert into "analytics"."dev"."table_properties" ("id", "name", "seen_at") ( select "id", "name", "seen_at" from "table_properties__dbt_tmp" );

-- table_properties: full-refresh
create table "analytics"."dev"."table_properties__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter table "analytics"."dev"."table_properties" rename to "table_properties__dbt_backup";
alter table "analytics"."dev"."table_properties__dbt_tmp" rename to "table_properties";
drop table if exists "analytics"."dev"."table_properties__dbt_backup" cascade;

-- view_contract: first-run
create view "analytics"."dev"."view_contract__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter view "analytics"."dev"."view_contract__dbt_tmp" rename to "view_contract";
drop view if exists "analytics"."dev"."view_contract__dbt_backup" cascade;

-- view_contract: incremental full-refresh
create view "analytics"."dev"."view_contract__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter view "analytics"."dev"."view_contract" rename to "view_contract__dbt_backup";
alter view "analytics"."dev"."view_contract__dbt_tmp" rename to "view_contract";
drop view if exists "analytics"."dev"."view_contract__dbt_backup" cascade;

-- view_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create view "analytics"."dev"."view_everything__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter view "analytics"."dev"."view_everything__dbt_tmp" rename to "view_everything";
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
alter view "analytics"."dev"."view_everything" rename to "view_everything__dbt_backup";
alter view "analytics"."dev"."view_everything__dbt_tmp" rename to "view_everything";
comment on view "analytics"."dev"."view_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."view_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop view if exists "analytics"."dev"."view_everything__dbt_backup" cascade;
create table if not exists dev.post_outside (id int);

-- view_plain: first-run
create view "analytics"."dev"."view_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter view "analytics"."dev"."view_plain__dbt_tmp" rename to "view_plain";
drop view if exists "analytics"."dev"."view_plain__dbt_backup" cascade;

-- view_plain: incremental full-refresh
create view "analytics"."dev"."view_plain__dbt_tmp" as ( select * from "analytics"."dev"."base" );
alter view "analytics"."dev"."view_plain" rename to "view_plain__dbt_backup";
alter view "analytics"."dev"."view_plain__dbt_tmp" rename to "view_plain";
drop view if exists "analytics"."dev"."view_plain__dbt_backup" cascade;

-- snapshot_added_column: first-run
create table "analytics"."dev"."snapshot_added_column" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_added_column: incremental full-refresh
create temporary table "snapshot_added_column__dbt_tmp" as ( with snapshot_query as ( select *, id as extra from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_added_column" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( ( TRUE )or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",source_data."extra",snapshotted_data.dbt_unique_key as dbt_unique_key, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
alter table "analytics"."dev"."snapshot_added_column" add column "extra" INTEGER;
update "analytics"."dev"."snapshot_added_column" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_added_column__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_added_column" ("id", "name", "seen_at", "extra", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id", "dbt_is_deleted") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."extra",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id",DBT_INTERNAL_SOURCE."dbt_is_deleted" from "snapshot_added_column__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_added_column__dbt_tmp" cascade;

-- snapshot_check_all: first-run
create table "analytics"."dev"."snapshot_check_all" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_all: incremental full-refresh
create temporary table "snapshot_check_all__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_check_all" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."id" != source_data."id" or ( ((snapshotted_data."id" is null) and not (source_data."id" is null)) or ((not snapshotted_data."id" is null) and (source_data."id" is null)) ) or snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ) or snapshotted_data."seen_at" != source_data."seen_at" or ( ((snapshotted_data."seen_at" is null) and not (source_data."seen_at" is null)) or ((not snapshotted_data."seen_at" is null) and (source_data."seen_at" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."id" != source_data."id" or ( ((snapshotted_data."id" is null) and not (source_data."id" is null)) or ((not snapshotted_data."id" is null) and (source_data."id" is null)) ) or snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ) or snapshotted_data."seen_at" != source_data."seen_at" or ( ((snapshotted_data."seen_at" is null) and not (source_data."seen_at" is null)) or ((not snapshotted_data."seen_at" is null) and (source_data."seen_at" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_check_all" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_all__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_check_all" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_check_all__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_check_all__dbt_tmp" cascade;

-- snapshot_check_expression: first-run
create table "analytics"."dev"."snapshot_check_expression" as ( select *, md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_expression: incremental full-refresh
create temporary table "snapshot_check_expression__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id || name as dbt_unique_key from "analytics"."dev"."snapshot_check_expression" where ( (dbt_valid_to = cast('9999-12-31' as timestamp)) or dbt_valid_to is null ) ), insertions_source_data as ( select *, id || name as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), cast('9999-12-31' as timestamp)) as dbt_valid_to , md5(coalesce(cast(id || name as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id || name as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id || name as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) )) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) )) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_check_expression" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_expression__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and (DBT_INTERNAL_TARGET.dbt_valid_to = cast('9999-12-31' as timestamp) or DBT_INTERNAL_TARGET.dbt_valid_to is null);
insert into "analytics"."dev"."snapshot_check_expression" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_check_expression__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_check_expression__dbt_tmp" cascade;

-- snapshot_check_keys: first-run
create table "analytics"."dev"."snapshot_check_keys" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , 'False' as dbt_is_deleted from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_check_keys: incremental full-refresh
create temporary table "snapshot_check_keys__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "analytics"."dev"."snapshot_check_keys" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as dbt_is_deleted from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data."name" != source_data."name" or ( ((snapshotted_data."name" is null) and not (source_data."name" is null)) or ((not snapshotted_data."name" is null) and (source_data."name" is null)) ))or snapshotted_data.dbt_is_deleted = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id, snapshotted_data.dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",snapshotted_data.id as dbt_unique_key_1, snapshotted_data.name as dbt_unique_key_2, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, snapshotted_data.dbt_valid_to as dbt_valid_to, md5(coalesce(cast(dbt_scd_id as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as dbt_scd_id, 'True' as dbt_is_deleted from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null and not ( snapshotted_data.dbt_is_deleted = 'True' and snapshotted_data.dbt_valid_to is null ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
update "analytics"."dev"."snapshot_check_keys" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_check_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_check_keys" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id", "dbt_is_deleted") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id",DBT_INTERNAL_SOURCE."dbt_is_deleted" from "snapshot_check_keys__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_check_keys__dbt_tmp" cascade;

-- snapshot_custom_strategy: first-run
create table "analytics"."dev"."snapshot_custom_strategy" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_custom_strategy: incremental full-refresh
create temporary table "snapshot_custom_strategy__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_custom_strategy" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, coalesce(nullif(now()::timestamp, now()::timestamp), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( source_data.name > snapshotted_data.name ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( source_data.name > snapshotted_data.name ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_custom_strategy" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_custom_strategy__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_custom_strategy" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_custom_strategy__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_custom_strategy__dbt_tmp" cascade;

-- snapshot_everything: first-run
create table if not exists dev.pre_outside (id int);
create table if not exists dev.pre_inside (id int);
set threads = 1;
create table "analytics"."dev"."snapshot_everything" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );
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
update "analytics"."dev"."snapshot_everything" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_everything__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_everything" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_everything__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
comment on table "analytics"."dev"."snapshot_everything" is $dbt_comment_literal_block$A "quoted"
and $long$$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything".id is $dbt_comment_literal_block$The 'row' key$dbt_comment_literal_block$;
comment on column "analytics"."dev"."snapshot_everything"."name" is $dbt_comment_literal_block$A name$dbt_comment_literal_block$;
create table if not exists dev.post_inside (id int);
drop table if exists "snapshot_everything__dbt_tmp" cascade;
create table if not exists dev.post_outside (id int);

-- snapshot_indexed: first-run
create table "analytics"."dev"."snapshot_indexed" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );
create unique index "index" on "analytics"."dev"."snapshot_indexed" (id);
create index "index" on "analytics"."dev"."snapshot_indexed" (id, name);

-- snapshot_indexed: incremental full-refresh
create temporary table "snapshot_indexed__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_indexed" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_indexed" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_indexed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_indexed" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_indexed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_indexed__dbt_tmp" cascade;

-- snapshot_old_flag: first-run
create table "analytics"."dev"."snapshot_old_flag" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_old_flag: incremental full-refresh
create temporary table "snapshot_old_flag__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from "analytics"."dev"."snapshot_old_flag" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(name as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key_1 , name as dbt_unique_key_2 from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where snapshotted_data.dbt_unique_key_1 is null or ( snapshotted_data.dbt_unique_key_1 is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as dbt_valid_from, now()::timestamp as dbt_updated_at, now()::timestamp as dbt_valid_to, snapshotted_data.dbt_scd_id from snapshotted_data left join deletes_source_data as source_data on (snapshotted_data.dbt_unique_key_1 = source_data.dbt_unique_key_1) and (snapshotted_data.dbt_unique_key_2 = source_data.dbt_unique_key_2) where source_data.dbt_unique_key_1 is null ) select * from insertions union all select * from updates union all select * from deletes );
update "analytics"."dev"."snapshot_old_flag" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_old_flag__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_old_flag" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_old_flag__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_old_flag__dbt_tmp" cascade;

-- snapshot_renamed: first-run
create table "analytics"."dev"."snapshot_renamed" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version, seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , 'False' as gone from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_renamed: incremental full-refresh
create temporary table "snapshot_renamed__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_renamed" where ( (ends = cast('9999-12-31' as timestamp)) or ends is null ) ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, coalesce(nullif(seen_at, seen_at), cast('9999-12-31' as timestamp)) as ends , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as version from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as touched, seen_at as starts, seen_at as ends from snapshot_query ), deletes_source_data as ( select *, id as dbt_unique_key from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.*,'False' as gone from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.version, snapshotted_data.gone from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.starts < source_data.seen_at)or snapshotted_data.gone = 'True' ) ) , deletes as ( select 'delete' as dbt_change_type, source_data.*, now()::timestamp as starts, now()::timestamp as touched, now()::timestamp as ends, snapshotted_data.version, snapshotted_data.gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) , deletion_records as ( select 'insert' as dbt_change_type,snapshotted_data."id",snapshotted_data."name",snapshotted_data."seen_at",snapshotted_data.dbt_unique_key as dbt_unique_key, now()::timestamp as starts, now()::timestamp as touched, snapshotted_data.ends as ends, md5(coalesce(cast(version as varchar ), '') || '|' || coalesce(cast(now()::timestamp as varchar ), '') ) as version, 'True' as gone from snapshotted_data left join deletes_source_data as source_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where source_data.dbt_unique_key is null and not ( snapshotted_data.gone = 'True' and snapshotted_data.ends = cast('9999-12-31' as timestamp) ) ) select * from insertions union all select * from updates union all select * from deletes union all select * from deletion_records );
update "analytics"."dev"."snapshot_renamed" as DBT_INTERNAL_TARGET set ends = DBT_INTERNAL_SOURCE.ends from "snapshot_renamed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.version::text = DBT_INTERNAL_TARGET.version::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and (DBT_INTERNAL_TARGET.ends = cast('9999-12-31' as timestamp) or DBT_INTERNAL_TARGET.ends is null);
insert into "analytics"."dev"."snapshot_renamed" ("id", "name", "seen_at", "touched", "starts", "ends", "version", "gone") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."touched",DBT_INTERNAL_SOURCE."starts",DBT_INTERNAL_SOURCE."ends",DBT_INTERNAL_SOURCE."version",DBT_INTERNAL_SOURCE."gone" from "snapshot_renamed__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_renamed__dbt_tmp" cascade;

-- snapshot_timestamp: first-run
create table "analytics"."dev"."snapshot_timestamp" as ( select *, md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id, seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to from ( select * from "analytics"."dev"."base" ) sbq );

-- snapshot_timestamp: incremental full-refresh
create temporary table "snapshot_timestamp__dbt_tmp" as ( with snapshot_query as ( select * from "analytics"."dev"."base" ), snapshotted_data as ( select *, id as dbt_unique_key from "analytics"."dev"."snapshot_timestamp" where dbt_valid_to is null ), insertions_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, coalesce(nullif(seen_at, seen_at), null) as dbt_valid_to , md5(coalesce(cast(id as varchar ), '') || '|' || coalesce(cast(seen_at as varchar ), '') ) as dbt_scd_id from snapshot_query ), updates_source_data as ( select *, id as dbt_unique_key , seen_at as dbt_updated_at, seen_at as dbt_valid_from, seen_at as dbt_valid_to from snapshot_query ), insertions as ( select 'insert' as dbt_change_type, source_data.* from insertions_source_data as source_data left outer join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where snapshotted_data.dbt_unique_key is null or ( snapshotted_data.dbt_unique_key is not null and ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) ), updates as ( select 'update' as dbt_change_type, source_data.*, snapshotted_data.dbt_scd_id from updates_source_data as source_data join snapshotted_data on snapshotted_data.dbt_unique_key = source_data.dbt_unique_key where ( (snapshotted_data.dbt_valid_from < source_data.seen_at) ) ) select * from insertions union all select * from updates );
update "analytics"."dev"."snapshot_timestamp" as DBT_INTERNAL_TARGET set dbt_valid_to = DBT_INTERNAL_SOURCE.dbt_valid_to from "snapshot_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_scd_id::text = DBT_INTERNAL_TARGET.dbt_scd_id::text and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text) and DBT_INTERNAL_TARGET.dbt_valid_to is null;
insert into "analytics"."dev"."snapshot_timestamp" ("id", "name", "seen_at", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_scd_id") select DBT_INTERNAL_SOURCE."id",DBT_INTERNAL_SOURCE."name",DBT_INTERNAL_SOURCE."seen_at",DBT_INTERNAL_SOURCE."dbt_updated_at",DBT_INTERNAL_SOURCE."dbt_valid_from",DBT_INTERNAL_SOURCE."dbt_valid_to",DBT_INTERNAL_SOURCE."dbt_scd_id" from "snapshot_timestamp__dbt_tmp" as DBT_INTERNAL_SOURCE where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
drop table if exists "snapshot_timestamp__dbt_tmp" cascade;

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
