{% snapshot h011 %}
{{ config(strategy='check', check_cols=['label'], updated_at='changed_at', unique_key=['id'], hard_deletes='ignore', dbt_valid_to_current="cast('9999-12-31' as timestamp)") }}
select * from {{ source('raw', 'h011') }}
{% endsnapshot %}
