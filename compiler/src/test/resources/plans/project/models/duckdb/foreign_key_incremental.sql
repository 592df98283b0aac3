{{ config(materialized='incremental', contract={'enforced': true}, pre_hook='create table if not exists dev.parent (id int primary key)', on_schema_change='fail') }}
select * from {{ ref('base') }}
