select 1 as one
{%- for relation in [ref('prices'), ref('computed'), ref('picked'), ref('price_history'), this] %}
{%- set found = adapter.get_relation(relation.database, relation.schema, relation.identifier) %}
-- {{ found }} {{ found.type if found }} {{ load_relation(relation) == found }}
{%- endfor %}
-- {{ adapter.get_relation(this.database, this.schema, 'nowhere') }} {{ adapter.get_columns_in_relation(this.replace_path(identifier='nowhere')) }}
-- {{ adapter.check_schema_exists(this.database, this.schema) }} {{ adapter.check_schema_exists(this.database, 'nowhere') }}
