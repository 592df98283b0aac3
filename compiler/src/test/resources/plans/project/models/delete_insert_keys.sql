{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key=['id', 'name'], enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake']) }}
select * from {{ ref('base') }}
