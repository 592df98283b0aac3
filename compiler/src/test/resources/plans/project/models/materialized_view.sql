{{ config(materialized='materialized_view', pre_hook=hooks('pre'), post_hook=hooks('post'), enabled=target.type in ['postgres', 'redshift', 'bigquery']) }}
select * from {{ ref('base') }}
