{% snapshot snapshot_everything %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at', pre_hook=hooks('pre'), post_hook=hooks('post'), grants={'select': ['ann', 'bob'], 'insert': ['cy']}, persist_docs={'relation': true, 'columns': true}, sql_header='set threads = 1;') }}
select * from {{ ref('base') }}
{% endsnapshot %}
