{% snapshot h005 %}
{{ config(strategy='check', check_cols='all', unique_key=['id', 'region'], hard_deletes='ignore') }}
select * from {{ source('raw', 'h005') }}
{% endsnapshot %}
