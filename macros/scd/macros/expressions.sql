{% macro _as_list(names) %}
  {% do return([names] if names is string else names | list) %}
{% endmacro %}

{# Equality under which NULL equals NULL. It can itself be NULL, so never negate it. #}
{% macro _same(left, right) -%}
  ({{ left }} = {{ right }} or ({{ left }} is null and {{ right }} is null))
{%- endmacro %}

{% macro _keys_match(left, right, keys) -%}
  {% for key in keys %}{{ left }}.{{ key }} = {{ right }}.{{ key }}{{ ' and ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# A table can hold both kinds of open row, if its sentinel was configured after its first run. #}
{% macro _is_open(layout, prefix='') -%}
  {% set valid_to = prefix ~ layout.valid_to -%}
  {% if layout.valid_to_current -%}
    ({{ valid_to }} is null or {{ valid_to }} = {{ layout.valid_to_current }})
  {%- else -%}
    {{ valid_to }} is null
  {%- endif %}
{%- endmacro %}

{# A further condition that leaves deletion markers out, where there are any. #}
{% macro _and_not_deleted(layout, prefix='') -%}
  {% if layout.is_deleted %} and coalesce({{ prefix }}{{ layout.is_deleted }}, 'False') <> 'True'{% endif %}
{%- endmacro %}

{# The window over one entity's versions, oldest first. Of two that start together, the shorter is first. #}
{% macro _in_order(keys, layout) -%}
  over (partition by {{ keys | join(', ') }} order by {{ layout.valid_from }}, {{ layout.valid_to }} nulls last)
{%- endmacro %}
