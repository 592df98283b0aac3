{{ config(materialized='table', contract={'enforced': true}) }}
select [struct(id as n)] as items, struct(struct(name as first) as who, id as age) as person, struct(id as b) as inline from {{ ref('base') }}
