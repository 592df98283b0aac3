{% snapshot h000 %}
{{ config(strategy='check', check_cols=['label', 'amount'], unique_key=['id', 'region'], hard_deletes='invalidate') }}
select * from {{ source('raw', 'h000') }}
{% endsnapshot %}
