{# Redshift takes no alias for the table that a statement changes, so its name stands in for one. #}

{% macro _without_alias(target, predicates) %}
  {% set named = [] %}
  {% for predicate in dbt._predicate_list(predicates) %}
    {% do named.append(predicate | replace('DBT_INTERNAL_DEST', target | string) | replace('dbt_internal_dest', target | string)) %}
  {% endfor %}
  {{ return(named) }}
{% endmacro %}

{% macro redshift__get_merge_sql(target, source, unique_key, dest_columns, incremental_predicates=none) %}
{%- set assignments = dbt._assignments(dbt._update_columns(dest_columns)) %}
{%- set inserted = get_merge_update_columns(none, none, dest_columns) %}
{{ dbt._sql_header() }}
merge into {{ target }}
using {{ source }} as DBT_INTERNAL_SOURCE
on {{ dbt._all_of(dbt._without_alias(target, incremental_predicates) + dbt._key_matches(unique_key, target)) }}
{%- if unique_key %}
when matched then update set
    {{ assignments | join(',\n    ') }}
{%- endif %}
when not matched then insert ({{ inserted | join(', ') }})
values (DBT_INTERNAL_SOURCE.{{ inserted | join(', DBT_INTERNAL_SOURCE.') }})
{% endmacro %}

{% macro redshift__get_delete_insert_merge_sql(target, source, unique_key, dest_columns, incremental_predicates) %}
{% if unique_key -%}
delete from {{ target }}
{{ dbt._where_key_is_staged(source, unique_key, dbt._without_alias(target, incremental_predicates)) }};
{% endif %}
{{ dbt._insert_rows(target, source, dest_columns) }}
{%- endmacro %}

{% macro redshift__get_incremental_microbatch_sql(arg_dict) %}
{%- set relation, staged, _, columns, predicates = dbt._merge_arguments(arg_dict) %}
delete from {{ relation }}
where ({{ (dbt._without_alias(relation, predicates) + dbt._batch_window("timestamp '{}'")) | join(' and ') }});

{{ dbt._insert_rows(relation, staged, columns) }}
{% endmacro %}
