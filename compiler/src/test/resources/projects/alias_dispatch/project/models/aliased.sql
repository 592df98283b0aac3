{{ config(alias='renamed') }}
select '{{ this }}' from {{ ref('stray') }}
