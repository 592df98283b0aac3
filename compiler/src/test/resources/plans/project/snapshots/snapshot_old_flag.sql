{% snapshot snapshot_old_flag %}
{{ config(strategy='timestamp', unique_key=['id', 'name'], updated_at='seen_at', invalidate_hard_deletes=true) }}
select * from {{ ref('base') }}
{% endsnapshot %}
