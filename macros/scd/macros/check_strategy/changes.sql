{% macro _first_versions(strategy, sql) %}
  {%- set layout = scd._check_layout() %}
select
  *,
  {{ strategy.updated_at }} as {{ layout.valid_from }},
  {{ layout.valid_to_current }} as {{ layout.valid_to }}
from (
{{ sql }}
) snapshot_query
{% endmacro %}

{#
  The staging query: one row for each version to insert, to delete, or to give another end.

  A run can touch two versions of an entity: the one that held last night, and one begun today.
  If either agrees with the source, it is the open one. Otherwise a new one is inserted. The rest
  end today, which deletes one begun today, since it would hold on no day.
#}
{% macro _changes(strategy, source_sql, target_relation) %}
  {%- set layout = scd._check_layout() %}
  {%- set stored, source = strategy.stored_alias, strategy.source_alias %}
  {%- set keys = [] %}
  {%- for column in strategy.key_columns %}
    {%- do keys.append(adapter.quote(column)) %}
  {%- endfor %}
with snapshot_query as (
{{ source_sql }}
),

{# A clock that goes back must not rewrite days that are over. -#}
scd_clock as (
  select max(scd_day) as scd_today
  from (
    select {{ strategy.updated_at }} as scd_day
    union all
    select max(case when {{ scd._is_open(layout) }} then {{ layout.valid_from }} else {{ layout.valid_to }} end)
    from {{ target_relation }}
  ) scd_days
),

scd_recent as (
  select
    {%- for key in keys %}
    {{ stored }}.{{ key }},
    {%- endfor %}
    {{ stored }}.{{ layout.valid_from }},
    {{ stored }}.{{ layout.valid_to }},
    scd_clock.scd_today,
    min(case
      when {{ source }}.{{ keys[0] }} is not null
      {%- for agreement in strategy.agreements %}
        and {{ agreement }}
      {%- endfor %}
      then {{ stored }}.{{ layout.valid_from }}
    end) over (partition by {{ stored }}.{{ keys | join(', ' ~ stored ~ '.') }}) as scd_agreeing_start
  from {{ target_relation }} as {{ stored }}
  cross join scd_clock
  {{ 'left' if strategy.invalidate_hard_deletes else 'inner' }} join snapshot_query as {{ source }}
    on {{ scd._keys_match(source, stored, keys) }}
  where {{ stored }}.{{ layout.valid_to }} >= scd_clock.scd_today
),

scd_judged as (
  select
    *,
    case when {{ layout.valid_from }} = scd_agreeing_start then {{ layout.valid_to_current }} else scd_today end as scd_end
  from scd_recent
)

select
  cast('insert' as {{ dbt.type_string() }}) as dbt_change_type,
  {{ source }}.*,
  scd_clock.scd_today as {{ layout.valid_from }},
  {{ layout.valid_to_current }} as {{ layout.valid_to }}
from snapshot_query as {{ source }}
cross join scd_clock
left join scd_recent
  on {{ scd._keys_match(source, 'scd_recent', keys) }}
  and scd_recent.{{ layout.valid_from }} = scd_recent.scd_agreeing_start
where scd_recent.{{ layout.valid_from }} is null

union all

{# These rows need no values from the source. A bare NULL would lose the width of a text column. -#}
select
  case when scd_end = {{ layout.valid_from }} then 'delete' else 'update' end,
  {%- for column in strategy.columns %}
  {{ 'scd_judged' if column in strategy.key_columns else source }}.{{ adapter.quote(column) }},
  {%- endfor %}
  {{ layout.valid_from }},
  scd_end
from scd_judged
left join snapshot_query as {{ source }}
  on {{ scd._keys_match(source, 'scd_judged', keys) }}
where scd_end <> {{ layout.valid_to }}
{% endmacro %}
