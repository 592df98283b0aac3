{% snapshot snapshot_check_expression %}
{{ config(strategy='check', unique_key="id || name", check_cols=['upper(name) as name'], dbt_valid_to_current="cast('9999-12-31' as timestamp)", hard_deletes='invalidate') }}
select * from {{ ref('base') }}
{% endsnapshot %}
