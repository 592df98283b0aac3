{% snapshot h006 %}
{{ config(strategy='check', check_cols=['label', 'amount'], unique_key='id', hard_deletes='ignore') }}
select * from {{ source('raw', 'h006') }}
{% endsnapshot %}
