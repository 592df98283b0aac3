{% snapshot h008 %}
{{ config(strategy='check', check_cols='all', unique_key=['id'], hard_deletes='ignore') }}
select * from {{ source('raw', 'h008') }}
{% endsnapshot %}
