{% snapshot snapshot_added_column %}
{{ config(strategy='check', unique_key='id', check_cols='all', hard_deletes='new_record') }}
select *{{ ', id as extra' if execute and load_relation(this) }} from {{ ref('base') }}
{% endsnapshot %}
