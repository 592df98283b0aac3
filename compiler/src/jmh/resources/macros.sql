{% macro quoted(name) %}"{{ name | lower }}"{% endmacro %}

{% macro or_placeholder(name) -%}
  coalesce(cast({{ quoted(name) }} as varchar), '_null_')
{%- endmacro %}

{% macro row_key(names) -%}
  md5({% for name in names %}{{ or_placeholder(name) }}{% if not loop.last %} || '-' || {% endif %}{% endfor %})
{%- endmacro %}

{% macro totals(name, states) -%}
  {% for state in states -%}
    {% set label = name ~ '_' ~ state | replace(' ', '_') -%}
    sum(case when state = '{{ state }}' then {{ quoted(name) }} else 0 end) as {{ quoted(label) }},
  {% endfor %}
{%- endmacro %}
