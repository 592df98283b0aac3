{% snapshot h004 %}
{{ config(strategy='check', check_cols=['label'], updated_at='changed_at', unique_key=['id', 'region'], hard_deletes='invalidate', snapshot_meta_column_names={'dbt_valid_from': 'since', 'dbt_valid_to': 'until'}) }}
select * from {{ source('raw', 'h004') }}
{% endsnapshot %}
