{% snapshot snapshot_check_all %}
{{ config(strategy='check', unique_key='id', check_cols='all', hard_deletes='invalidate') }}
select * from {{ ref('base') }}
{% endsnapshot %}
