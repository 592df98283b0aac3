{% macro show_columns(columns) %}
{%- for c in columns %}
-- {{ [c.name, c.dtype, c.char_size, c.numeric_precision, c.data_type] }}
{%- endfor %}
{% endmacro %}
