{% macro generate_alias_name(custom, node) %} {{ custom or node.name }}_{{ var('suffix') }} {% endmacro %}
{% macro own_version() %}{{ builtins.ref.config.dependencies['depot'].version }}{% endmacro %}
