{{ config(materialized='incremental', incremental_strategy='delete+insert', enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake']) }}
select * from {{ ref('base') }}
