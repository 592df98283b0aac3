{{ config(materialized='table', contract={'enforced': true}, enabled=target.type in ['postgres', 'redshift', 'snowflake', 'bigquery']) }}
select * from {{ ref('base') }}
