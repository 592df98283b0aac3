{{ config(materialized='incremental', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['id', 'name']}], enabled=target.type in ['duckdb', 'postgres']) }}
select * from {{ ref('base') }}
