{# The SQL of a snapshot: its first rows, the changes since the last run, and their merge. #}

{% macro build_snapshot_table(strategy, sql) %}
  {{ return(adapter.dispatch('build_snapshot_table', 'dbt')(strategy, sql)) }}
{% endmacro %}

{% macro default__build_snapshot_table(strategy, sql) %}
{%- set columns = dbt._meta_columns() %}
select *,
    {{ strategy.scd_id }} as {{ columns.dbt_scd_id }},
    {{ strategy.updated_at }} as {{ columns.dbt_updated_at }},
    {{ strategy.updated_at }} as {{ columns.dbt_valid_from }},
    {{ get_dbt_valid_to_current(strategy, columns) | trim }}
    {%- if strategy.hard_deletes == 'new_record' %},
    'False' as {{ columns.dbt_is_deleted }}
    {%- endif %}
from (
{{ sql }}
) sbq
{% endmacro %}

{% macro snapshot_staging_table(strategy, source_sql, target_relation) %}
  {{ return(adapter.dispatch('snapshot_staging_table', 'dbt')(strategy, source_sql, target_relation)) }}
{% endmacro %}

{% macro default__snapshot_staging_table(strategy, source_sql, target_relation) %}
{%- set columns = dbt._meta_columns() %}
{%- set sentinel = config.get('dbt_valid_to_current') %}
{%- set records_deletes = strategy.hard_deletes == 'new_record' %}
{%- set closes_deletes = records_deletes or strategy.hard_deletes == 'invalidate' %}
{%- set keys = unique_key_fields(strategy.unique_key) | trim %}
{%- set keys_match = unique_key_join_on(strategy.unique_key, 'snapshotted_data', 'source_data') | trim %}
{%- set is_marked_deleted = 'snapshotted_data.' ~ columns.dbt_is_deleted ~ " = 'True'" %}
{%- set has_changed = strategy.row_changed ~ (' or ' ~ is_marked_deleted if records_deletes else '') %}
{%- set stored_flag = ',\n        snapshotted_data.' ~ columns.dbt_is_deleted if records_deletes else '' %}
{%- set from_deleted_rows -%}
    from snapshotted_data
    left join deletes_source_data as source_data on {{ keys_match }}
    where {{ unique_key_is_null(strategy.unique_key, 'source_data') | trim }}
    {%- if records_deletes %}
        and not ({{ is_marked_deleted }} and snapshotted_data.{{ columns.dbt_valid_to }} {{ '= ' ~ sentinel if sentinel else 'is null' }})
    {%- endif %}
{%- endset %}
with snapshot_query as (
{{ source_sql }}
),

snapshotted_data as (
    select *, {{ keys }}
    from {{ target_relation }}
    where {{ dbt._is_current(columns.dbt_valid_to, null_safe=true) }}
),

insertions_source_data as (
    select *, {{ keys }},
        {{ strategy.updated_at }} as {{ columns.dbt_updated_at }},
        {{ strategy.updated_at }} as {{ columns.dbt_valid_from }},
        {{ get_dbt_valid_to_current(strategy, columns) | trim }},
        {{ strategy.scd_id }} as {{ columns.dbt_scd_id }}
    from snapshot_query
),

updates_source_data as (
    select *, {{ keys }},
        {{ strategy.updated_at }} as {{ columns.dbt_updated_at }},
        {{ strategy.updated_at }} as {{ columns.dbt_valid_from }},
        {{ strategy.updated_at }} as {{ columns.dbt_valid_to }}
    from snapshot_query
),
{% if closes_deletes %}
deletes_source_data as (
    select *, {{ keys }}
    from snapshot_query
),
{% endif %}
insertions as (
    select
        'insert' as dbt_change_type,
        source_data.*
        {%- if records_deletes %},
        'False' as {{ columns.dbt_is_deleted }}
        {%- endif %}
    from insertions_source_data as source_data
    left outer join snapshotted_data on {{ keys_match }}
    where {{ unique_key_is_null(strategy.unique_key, 'snapshotted_data') | trim }}
        or ({{ unique_key_is_not_null(strategy.unique_key, 'snapshotted_data') | trim }} and (
            {{ has_changed }}
        ))
),

updates as (
    select
        'update' as dbt_change_type,
        source_data.*,
        snapshotted_data.{{ columns.dbt_scd_id }}{{ stored_flag }}
    from updates_source_data as source_data
    join snapshotted_data on {{ keys_match }}
    where (
        {{ has_changed }}
    )
)
{%- if closes_deletes %}
{%- set now = snapshot_get_time() | trim %},

deletes as (
    select
        'delete' as dbt_change_type,
        source_data.*,
        {{ now }} as {{ columns.dbt_valid_from }},
        {{ now }} as {{ columns.dbt_updated_at }},
        {{ now }} as {{ columns.dbt_valid_to }},
        snapshotted_data.{{ columns.dbt_scd_id }}{{ stored_flag }}
    {{ from_deleted_rows }}
)
{%- if records_deletes %},

deletion_records as (
    select
        'insert' as dbt_change_type,
        {%- set stored = dbt._columns_kept_on_delete(target_relation) %}
        {%- for name in get_columns_in_query(source_sql) %}
        {{ 'snapshotted_data' if name in stored else 'source_data' }}.{{ adapter.quote(name) }},
        {%- endfor %}
        {%- for alias in dbt._key_aliases(strategy.unique_key) %}
        snapshotted_data.{{ alias if strategy.unique_key is string else strategy.unique_key[loop.index0] }} as {{ alias }},
        {%- endfor %}
        {{ now }} as {{ columns.dbt_valid_from }},
        {{ now }} as {{ columns.dbt_updated_at }},
        snapshotted_data.{{ columns.dbt_valid_to }} as {{ columns.dbt_valid_to }},
        {{ snapshot_hash_arguments([columns.dbt_scd_id, now]) }} as {{ columns.dbt_scd_id }},
        'True' as {{ columns.dbt_is_deleted }}
    {{ from_deleted_rows }}
)
{%- endif %}
{%- endif %}

select * from insertions
union all
select * from updates
{%- if closes_deletes %}
union all
select * from deletes
{%- endif %}
{%- if records_deletes %}
union all
select * from deletion_records
{%- endif %}
{% endmacro %}

{# The columns whose last values go into the record of a deletion. #}
{% macro _columns_kept_on_delete(relation) %}
  {{ return(get_list_of_column_names(get_columns_in_relation(relation))) }}
{% endmacro %}

{# The nullif gives the null the type of the snapshot's clock. #}
{% macro get_dbt_valid_to_current(strategy, columns) %}
  coalesce(nullif({{ strategy.updated_at }}, {{ strategy.updated_at }}), {{ config.get('dbt_valid_to_current') or 'null' }}) as {{ columns.dbt_valid_to }}
{% endmacro %}

{# Rows from before dbt_valid_to_current was set still end in null. #}
{% macro _is_current(valid_to, null_safe=false) -%}
  {% set sentinel = config.get('dbt_valid_to_current') -%}
  {% if sentinel -%}
    ({{ equals(valid_to, sentinel) | trim if null_safe else valid_to ~ ' = ' ~ sentinel }} or {{ valid_to }} is null)
  {%- else -%}
    {{ valid_to }} is null
  {%- endif %}
{%- endmacro %}

{% macro _key_aliases(unique_key) %}
  {% if unique_key is string %}
    {{ return(['dbt_unique_key']) }}
  {% endif %}
  {% set aliases = [] %}
  {% for _ in unique_key %}
    {% do aliases.append('dbt_unique_key_' ~ loop.index) %}
  {% endfor %}
  {{ return(aliases) }}
{% endmacro %}

{% macro unique_key_fields(unique_key) %}
  {% for key, alias in zip(dbt._as_list(unique_key), dbt._key_aliases(unique_key)) -%}
    {{ key }} as {{ alias }}{{ ', ' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro unique_key_join_on(unique_key, identifier, from_identifier) %}
  {% for alias in dbt._key_aliases(unique_key) -%}
    {%- set left, right = identifier ~ '.' ~ alias, from_identifier ~ '.' ~ alias -%}
    {{ left ~ ' = ' ~ right if unique_key is string else equals(left, right) | trim }}{{ ' and ' if not loop.last }}
  {%- endfor %}
{% endmacro %}

{% macro unique_key_is_null(unique_key, identifier) %}
  {{ identifier }}.{{ dbt._key_aliases(unique_key)[0] }} is null
{% endmacro %}

{% macro unique_key_is_not_null(unique_key, identifier) %}
  {{ identifier }}.{{ dbt._key_aliases(unique_key)[0] }} is not null
{% endmacro %}

{% macro snapshot_merge_sql(target, source, insert_cols) %}
  {{ return(adapter.dispatch('snapshot_merge_sql', 'dbt')(target, source, insert_cols)) }}
{% endmacro %}

{% macro default__snapshot_merge_sql(target, source, insert_cols) %}
{{ dbt._close_versions(target, source, null_safe=true) }} ({{ insert_cols | join(', ') }})
values ({{ insert_cols | join(', ') }})
{% endmacro %}

{# A snapshot's MERGE, up to the columns of its INSERT. #}
{% macro _close_versions(target, source, null_safe) -%}
{% set columns = dbt._meta_columns() -%}
merge into {{ target }} as DBT_INTERNAL_DEST
using {{ source }} as DBT_INTERNAL_SOURCE
on DBT_INTERNAL_SOURCE.{{ columns.dbt_scd_id }} = DBT_INTERNAL_DEST.{{ columns.dbt_scd_id }}
when matched
    and {{ dbt._is_current('DBT_INTERNAL_DEST.' ~ columns.dbt_valid_to, null_safe) }}
    and DBT_INTERNAL_SOURCE.dbt_change_type in ('update', 'delete')
then update set {{ columns.dbt_valid_to }} = DBT_INTERNAL_SOURCE.{{ columns.dbt_valid_to }}
when not matched and DBT_INTERNAL_SOURCE.dbt_change_type = 'insert'
then insert
{%- endmacro %}

{# The merge in two statements, for the Postgres family. #}
{% macro _update_then_insert(target, source, insert_cols, alias=none) -%}
{% set columns = dbt._meta_columns() -%}
{% set old = alias or target -%}
update {{ target }}{{ ' as ' ~ alias if alias }}
set {{ columns.dbt_valid_to }} = DBT_INTERNAL_SOURCE.{{ columns.dbt_valid_to }}
from {{ source }} as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.{{ columns.dbt_scd_id }}::text = {{ old }}.{{ columns.dbt_scd_id }}::text
    and DBT_INTERNAL_SOURCE.dbt_change_type::text in ('update'::text, 'delete'::text)
    and {{ dbt._is_current(old ~ '.' ~ columns.dbt_valid_to) }};

insert into {{ target }} ({{ insert_cols | join(', ') }})
select DBT_INTERNAL_SOURCE.{{ insert_cols | join(', DBT_INTERNAL_SOURCE.') }}
from {{ source }} as DBT_INTERNAL_SOURCE
where DBT_INTERNAL_SOURCE.dbt_change_type::text = 'insert'::text;
{% endmacro %}
