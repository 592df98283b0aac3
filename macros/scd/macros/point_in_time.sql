{# A query for the rows of a history that hold now. #}
{% macro current_rows(relation) -%}
  {% set layout = scd._layout_of(relation, kwargs) -%}
select * from {{ relation }}
where {{ scd._is_open(layout) }}{{ scd._and_not_deleted(layout) }}
{%- endmacro %}

{# A query for the rows of a history that held at `moment`, an SQL expression. #}
{% macro as_of(relation, moment) -%}
select * from {{ relation }}
where {{ scd.valid_at(relation, moment, **kwargs) }}
{%- endmacro %}

{# The condition of `as_of`, for joins. A version holds from its start up to, but not at, its end. #}
{% macro valid_at(relation, moment, alias=none) -%}
  {% set layout = scd._layout_of(relation, kwargs) -%}
  {% set prefix = alias ~ '.' if alias else '' -%}
  ({{ prefix }}{{ layout.valid_from }} <= {{ moment }}
    and ({{ scd._is_open(layout, prefix) }} or {{ prefix }}{{ layout.valid_to }} > {{ moment }})
    {{- scd._and_not_deleted(layout, prefix) }})
{%- endmacro %}
