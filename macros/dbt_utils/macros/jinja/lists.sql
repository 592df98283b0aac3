{# The head of a select list: each item followed by a comma. #}
{% macro _leading(items) -%}
  {% for item in items %}{{ item }}, {% endfor %}
{%- endmacro %}

{# A clause such as `group by a, b`, or nothing when there are no items. #}
{% macro _clause(keyword, items) -%}
  {% if items | length > 0 %}{{ keyword }} {{ items | join(', ') }}{% endif %}
{%- endmacro %}

{% macro _quoted_if(wanted, name) %}
  {% do return(adapter.quote(name) if wanted else name) %}
{% endmacro %}

{# The Columns that are named in `keep`, if that is given, and not in `drop`. Case is ignored. #}
{% macro _pick_columns(columns, keep=none, drop=none) %}
  {% set kept = (keep or []) | map('lower') | list %}
  {% set dropped = (drop or []) | map('lower') | list %}
  {% set picked = [] %}
  {% for column in columns %}
    {% set name = column.name | lower %}
    {% if name not in dropped and (not kept or name in kept) %}
      {% do picked.append(column) %}
    {% endif %}
  {% endfor %}
  {% do return(picked) %}
{% endmacro %}
