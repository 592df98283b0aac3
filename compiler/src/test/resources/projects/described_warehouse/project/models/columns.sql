select 1 as one
{%- for relation in [ref('cells'), ref('prices'), source('landed', 'prices'), ref('computed'), ref('picked'), ref('contracted'), ref('price_history'), this] %}
-- {{ relation }} {{ show_columns(adapter.get_columns_in_relation(relation)) }}
{%- endfor %}
{{ show_columns(adapter.get_column_schema_from_query('select nested, doubled + 1 as more from ' ~ ref('computed'))) }}
{{ show_columns(adapter.get_missing_columns(ref('picked'), ref('prices'))) }}
