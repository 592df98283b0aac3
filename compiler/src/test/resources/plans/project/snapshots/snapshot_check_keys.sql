{% snapshot snapshot_check_keys %}
{{ config(strategy='check', unique_key=['id', 'name'], check_cols=['name', 'upper(name) as loud'][:1], updated_at='seen_at', hard_deletes='new_record') }}
select * from {{ ref('base') }}
{% endsnapshot %}
