{{ config(materialized='incremental', incremental_strategy='append', unique_key='id', enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake', 'spark']) }}
select * from {{ ref('base') }}
