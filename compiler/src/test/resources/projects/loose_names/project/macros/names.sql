{% macro generate_alias_name(custom, node) -%}
  {{ node.identifier if not node.is_versioned }}_{{ node.search_name | replace('.', '_') }}
  {%- if node.is_versioned %}_versioned{% endif %}
  {%- if node.is_latest_version %}_latest{% endif %}
  {%- if node.is_ephemeral %}_ephemeral{% endif %}
  {%- if node.is_refable %}_refable{% endif %}
{%- endmacro %}

{% test named(model) %}{{ model }} {{ context.model.attached_node }}{% endtest %}
