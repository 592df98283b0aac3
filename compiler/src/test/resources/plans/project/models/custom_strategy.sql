{{ config(materialized='incremental', incremental_strategy='touch', unique_key='id', enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake']) }}
select * from {{ ref('base') }}
