{% snapshot h009 %}
{{ config(strategy='check', check_cols='all', unique_key=['id'], hard_deletes='ignore', snapshot_meta_column_names={'dbt_valid_from': 'since', 'dbt_valid_to': 'until'}) }}
select * from {{ source('raw', 'h009') }}
{% endsnapshot %}
