{{ config(materialized='materialized_view', partition_by={'field': 'seen_at', 'data_type': 'timestamp'}, cluster_by='id', refresh_interval_minutes=5, max_staleness='INTERVAL 1 HOUR', allow_non_incremental_definition=true, labels={'a': 'b'}, kms_key_name='key', grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}) }}
select * from {{ ref('base') }}
