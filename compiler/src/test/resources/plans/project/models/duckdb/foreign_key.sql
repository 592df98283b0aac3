{{ config(materialized='table', contract={'enforced': true}, pre_hook='create table if not exists dev.parent (id int primary key)') }}
select * from {{ ref('base') }}
