{% test marked(model, column_name=none, mark='model') %}{{ model }} {{ column_name }} {{ mark }}{% endtest %}

{% macro describe() %}
{%- for key in ['tags', 'unique_key', 'pre-hook', 'meta', 'grants'] %}
{{ key }}: {{ model.config.get(key) }}
{%- endfor %}
{{ model.description }}
{% for column in model.columns.values() %}{{ column.name }}: {{ column.description }}; {% endfor %}
{%- endmacro %}
