{% snapshot snapshot_renamed %}
{{ config(strategy='timestamp', unique_key='id', updated_at='seen_at', hard_deletes='new_record', dbt_valid_to_current="cast('9999-12-31' as timestamp)", snapshot_meta_column_names={'dbt_valid_from': 'starts', 'dbt_valid_to': 'ends', 'dbt_scd_id': 'version', 'dbt_updated_at': 'touched', 'dbt_is_deleted': 'gone'}) }}
select * from {{ ref('base') }}
{% endsnapshot %}
