{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='id', incremental_predicates=['1 = 1'], enabled=target.type in ['duckdb', 'postgres', 'redshift', 'snowflake']) }}
select * from {{ ref('base') }}
