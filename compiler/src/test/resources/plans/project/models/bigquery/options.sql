{{ config(materialized='table', partition_by={'field': 'seen_at', 'data_type': 'timestamp', 'granularity': 'hour'}, cluster_by=['id', 'name'], require_partition_filter=true, partition_expiration_days=7, hours_to_expiration=6, kms_key_name='key', labels={'a': 'b', 'c': ''}, enable_change_history=true, persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
