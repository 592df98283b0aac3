{% snapshot snapshot_indexed %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at', indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['id', 'name']}], enabled=target.type in ['postgres', 'duckdb']) }}
select * from {{ ref('base') }}
{% endsnapshot %}
