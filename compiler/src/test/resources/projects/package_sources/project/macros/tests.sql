{% test has_column(model, column_name) %}select {{ column_name }} from {{ model }}{% endtest %}
{% macro generate_schema_name(custom, node) %}{{ [node.package_name, node.resource_type, custom] | select | join('_') }}{% endmacro %}
