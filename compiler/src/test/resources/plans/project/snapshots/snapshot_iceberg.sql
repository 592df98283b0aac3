{% snapshot snapshot_iceberg %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at', file_format='iceberg', enabled=target.type in ['spark']) }}
select * from {{ ref('base') }}
{% endsnapshot %}
