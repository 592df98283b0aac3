{{ config(materialized='incremental', enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake']) }}
select cast(name as varchar({{ 20 if is_incremental() else 10 }})) as name from {{ ref('base') }}
