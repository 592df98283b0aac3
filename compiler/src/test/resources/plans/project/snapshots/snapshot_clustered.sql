{% snapshot snapshot_clustered %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at', cluster_by='id', query_tag='etl', dist='id', enabled=target.type in ['snowflake', 'bigquery', 'redshift']) }}
select * from {{ ref('base') }}
{% endsnapshot %}
