{# Fails for each entity with several open rows and, unless entities may be deleted, with none. #}
{% test one_current_row(model, id_col, allow_deleted=true) %}
  {%- set layout = scd._layout_of(model, kwargs) %}
  {%- set keys = scd._as_list(id_col) | join(', ') %}
  {%- set current_rows = 'count(case when ' ~ scd._is_open(layout) ~ ' then 1 end)' %}
select {{ keys }}, {{ current_rows }} as current_rows
from {{ model }}
group by {{ keys }}
having {{ current_rows }} {{ '>' if allow_deleted else '<>' }} 1
{% endtest %}

{# Fails for each version that has no start, ends before it starts, or outlasts the start of the next. #}
{% test no_overlap(model, id_col) %}
  {%- set layout = scd._layout_of(model, kwargs) %}
{{ scd._versions_with_next_start(model, id_col, layout) }}
where {{ layout.valid_from }} is null
  or {{ layout.valid_to }} < {{ layout.valid_from }}
  or {{ layout.valid_to }} > next_valid_from
  or ({{ layout.valid_to }} is null and next_valid_from is not null)
{% endtest %}

{# Fails for each version that ends before the next one starts. #}
{% test no_gap(model, id_col) %}
  {%- set layout = scd._layout_of(model, kwargs) %}
{{ scd._versions_with_next_start(model, id_col, layout) }}
where {{ layout.valid_to }} < next_valid_from
{% endtest %}

{% macro _versions_with_next_start(relation, id_col, layout) -%}
  {% set keys = scd._as_list(id_col) -%}
with scd_versions as (
  select
    {{ keys | join(', ') }}, {{ layout.valid_from }}, {{ layout.valid_to }},
    lead({{ layout.valid_from }}) {{ scd._in_order(keys, layout) }} as next_valid_from
  from {{ relation }}
)
select * from scd_versions
{%- endmacro %}
