# Every case's project starts from these files.
dbt_project.yml: |
  name: shop
macros/show.sql: |
  {% macro names(relation) %}{{ adapter.get_columns_in_relation(relation) | map(attribute='name') | join(', ') }}{% endmacro %}
  {% macro types(relation) %}
  {%- for c in adapter.get_columns_in_relation(relation) %}{{ c.name }} {{ c.data_type }}{{ ', ' if not loop.last }}{% endfor -%}
  {% endmacro %}
  {% macro rows(sql) %}{{ run_query(sql) | map('list') | list if execute }}{% endmacro %}
models/sources.yml: |
  sources:
    - name: raw
      tables:
        - name: people
        - name: pets
          columns:
            - {name: id, data_type: int}
            - {name: name, data_type: varchar(20)}
        - name: visits
          columns:
            - name: id
seeds/teas.csv: |
  id,Name,price,added
  1,green,1.5,2024-01-01
  2,black,2,2024-02-01
models/stg_people.sql: select *, 1 as one from {{ source('raw', 'people') }}
models/stg_teas.sql: select id * 10 as code, price > 1.75 as dear from {{ ref('teas') }}
catalog.json: |
  {"sources": {"source.shop.raw.pets": {
      "metadata": {"type": "BASE TABLE", "database": "prod", "schema": "raw", "name": "pets"},
      "columns": {"b": {"name": "b", "type": "date", "index": 2}, "a": {"name": "a", "type": "bigint", "index": 1}}}},
   "nodes": {
     "model.shop.stg_teas": {"metadata": {"type": "VIEW", "database": "prod", "schema": "prod", "name": "stg_teas"},
       "columns": {"stale": {"name": "stale", "type": "text", "index": 1}}},
     "model.shop.stg_people": {"metadata": {"type": "VIEW", "database": "prod", "schema": "prod", "name": "stg_people"},
       "columns": {"listed": {"name": "listed", "type": "text", "index": 1}}},
     "model.shop.it": {"metadata": {"type": "BASE TABLE", "database": "prod", "schema": "prod", "name": "it"},
       "columns": {"old": {"name": "old", "type": "text", "index": 1}}}}}
