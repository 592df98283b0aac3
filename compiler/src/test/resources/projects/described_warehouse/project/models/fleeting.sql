{{ config(materialized='ephemeral') }}
select * exclude (list, nested) from {{ ref('computed') }} where price > 2
