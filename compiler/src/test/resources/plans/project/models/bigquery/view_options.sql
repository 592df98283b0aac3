{{ config(materialized='view', hours_to_expiration=6, labels={'a': 'b'}, labels_from_meta=true, meta={'m': 'n'}, kms_key_name='key', resource_tags={'k': 'v'}) }}
select * from {{ ref('base') }}
