{% snapshot snapshot_timestamp %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at') }}
select * from {{ ref('base') }}
{% endsnapshot %}
