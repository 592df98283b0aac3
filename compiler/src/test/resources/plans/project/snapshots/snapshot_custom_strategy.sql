{% snapshot snapshot_custom_strategy %}
{{ config(strategy='revision', unique_key='id') }}
select * from {{ ref('base') }}
{% endsnapshot %}
