{% macro snapshot_get_time() %}cast('{{ var("now") }}' as timestamp){% endmacro %}
