{{ config(severity='warn', limit=5) }}
select * from {{ ref('base') }}
