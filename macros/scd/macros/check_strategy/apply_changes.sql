{# Applies the staging table of `_changes`. A version is known by its key and its start. #}

{% macro default__apply_changes(target, source, insert_cols) %}
  {%- set valid_to = scd._check_layout().valid_to %}
merge into {{ target }} as scd_target
using {{ source }} as scd_change
  on {{ scd._is_changed_version() }}
  and scd_change.dbt_change_type <> 'insert'
when matched and scd_change.dbt_change_type = 'delete' then delete
when matched then update set {{ valid_to }} = scd_change.{{ valid_to }}
when not matched and scd_change.dbt_change_type = 'insert' then
  insert ({{ insert_cols | join(', ') }})
  values (scd_change.{{ insert_cols | join(', scd_change.') }})
{% endmacro %}

{# Postgres before 15 has no MERGE, and Redshift's takes no conditions. dbt runs all three in one transaction. #}
{% macro postgres__apply_changes(target, source, insert_cols) %}
  {%- set valid_to = scd._check_layout().valid_to %}
delete from {{ target }}
using {{ source }} as scd_change
where {{ scd._is_changed_version(target) }}
  and scd_change.dbt_change_type = 'delete';

update {{ target }}
set {{ valid_to }} = scd_change.{{ valid_to }}
from {{ source }} as scd_change
where {{ scd._is_changed_version(target) }}
  and scd_change.dbt_change_type = 'update';

insert into {{ target }} ({{ insert_cols | join(', ') }})
select {{ insert_cols | join(', ') }}
from {{ source }}
where dbt_change_type = 'insert'
{% endmacro %}

{% macro _is_changed_version(target='scd_target') -%}
  {{ scd._keys_match(target, 'scd_change', scd._as_list(config.get('unique_key')) + [scd._check_layout().valid_from]) }}
{%- endmacro %}
