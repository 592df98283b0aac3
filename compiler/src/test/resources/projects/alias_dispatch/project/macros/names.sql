{% macro postgres__generate_alias_name(custom, node) %}pg_{{ custom or node.name }}{% endmacro %}
