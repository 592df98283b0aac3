# Each case compiles the model `it` unless it has a command. WarehouseTest.*.approved.txt hold the output.
columns:
  - about: each dialect's letter case and type names
    dialects: [duckdb, postgres, redshift, snowflake, bigquery, spark]
    it: "{{ types(ref('teas')) }}"
  - about: inferred through a model
    dialects: [postgres, bigquery]
    it: "{{ types(ref('stg_teas')) }}"
  - about: a query's types are named by the driver, as is its response
    dialects: [postgres, redshift, snowflake]
    it: |
      {{ adapter.get_column_schema_from_query('select * from ' ~ ref('teas')) | map(attribute='dtype') | join(', ') }}
      {{ adapter.execute('select id from ' ~ ref('teas'), fetch=true)[0] }}
  - about: a snapshot has the columns that its plan adds
    dialects: [postgres]
    it: "{{ types(ref('history')) }}"
    snapshots/history.yml: |
      snapshots:
        - name: history
          relation: ref('stg_teas')
          config: {unique_key: code, strategy: check, check_cols: all}
  - about: a source's typed YAML is used, and the summary says so
    dialects: [postgres]
    it: "{{ types(source('raw', 'pets')) }}"
  - about: macroc.yml can refuse YAML
    it: "{{ names(source('raw', 'pets')) }}"
    macroc.yml: "trust_source_yaml: false"
  - about: YAML without types may be incomplete
    it: "{{ names(source('raw', 'visits')) }}"
  - about: the fixture asked for is the source's, not the model's
    it: "{{ names(ref('stg_people')) }}"
  - about: that fixture answers, and names need no types
    it: "{{ names(ref('stg_people')) }}"
    macroc.yml: |
      fixtures:
        - input: source("raw","people")
          columns: [id, name]
  - about: a list of names gives no types
    it: "{{ types(source('raw', 'people')) }}"
    macroc.yml: |
      fixtures:
        - input: source('raw', 'people')
          columns: [id, name]
  - about: rows may name only some columns, so they do not stand for the list
    it: "{{ names(source('raw', 'people')) }}"
    macroc.yml: "fixtures: [{input: \"source('raw', 'people')\", rows: [{id: 1}]}]"
  - about: a fixture beats a seed, takes missing types from it, and quotes keep a name's case
    dialects: [snowflake]
    it: "{{ types(ref('teas')) }}"
    macroc.yml: |
      fixtures:
        - input: ref('shop', 'teas')
          columns: [price, {name: '"Odd"', data_type: variant}]
  - about: a failing parent is named
    it: "{{ names(ref('broken')) }}"
    models/broken.sql: "{{ exceptions.raise_compiler_error('no') if execute }}"
  - about: a post-hook that adds a column
    dialects: [postgres]
    it: "{{ types(ref('hooked')) }}"
    models/hooked.sql: |
      {{ config(materialized='table', post_hook='alter table {{ this }} add column loaded date') }} select 1 as id
  - about: the catalog beats YAML, loses to today's SQL, and fills in what that cannot tell
    dialects: [postgres]
    args: [--catalog, PROJECT/catalog.json, --questions]
    it: "{{ types(source('raw', 'pets')) }} | {{ types(ref('stg_teas')) }} | {{ types(ref('stg_people')) }}"
    catalog.json: &catalog |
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
  - about: a catalog that is not one
    macroc.yml: "catalog: catalog.json"
    catalog.json: '{"nodes": []}'

relations:
  - about: only ancestors, seeds and sources exist
    dialects: [postgres, snowflake]
    args: [--questions]
    it: |
      -- {{ ref('stg_teas') }}
      {% for name in ['stg_teas', 'stg_people', 'teas', 'it'] %}{{ adapter.get_relation(this.database, this.schema, name) }} {% endfor %}
      {{ load_relation(source('raw', 'people')) }}
  - about: fixtures add and remove relations
    it: "{{ load_relation(source('raw', 'people')) }} {{ adapter.get_relation(this.database, 'old', 'orders').type if execute }}"
    macroc.yml: |
      fixtures:
        - {input: "source('raw', 'people')", exists: false}
        - {input: old.orders, type: view}
  - about: a name in another letter case, which dbt refuses too
    it: "{{ adapter.get_relation(this.database, this.schema, 'TEAS') }}"
  - about: a node's own table is as its first run left it
    args: [--scenario, incremental, --questions]
    it: &incremental |
      {{ config(materialized='incremental') }}select id from {{ ref('teas') }}
      {%- if is_incremental() %} -- {{ names(this) }} {{ rows('select max(id) from ' ~ this) }}{% endif %}
  - about: the catalog describes it instead
    args: [--scenario, incremental, --catalog, PROJECT/catalog.json]
    it: "{{ names(this) }}"
    catalog.json: *catalog
  - about: but on a first run it does not exist
    args: [--catalog, PROJECT/catalog.json]
    it: "{{ load_relation(this) }}"
    catalog.json: *catalog
  - about: the empty warehouse has no seeds, and still runs a query that needs no table
    args: [--warehouse, empty]
    it: "[{{ names(ref('teas')) }}] {{ load_relation(ref('teas')) }} {{ rows('select 1 + 1') }}"
  - about: a plan compares the fixture's table with today's SQL
    dialects: [postgres]
    command: plan
    args: [--scenario, incremental]
    it: |
      {{ config(materialized='incremental', on_schema_change='sync_all_columns') }}select * from {{ source('raw', 'pets') }}
    macroc.yml: |
      fixtures:
        - input: ref('it')
          columns: {name: varchar(10), gone: date}

queries:
  - about: over a seed and a model, in each dialect
    dialects: [duckdb, postgres, redshift, snowflake, bigquery, spark]
    it: "{{ rows('select code, dear from ' ~ ref('stg_teas') ~ ' order by 1') }}"
  - about: each dialect keeps its own division
    dialects: [duckdb, postgres]
    it: "{{ rows('select 7 / 2') }}"
  - about: what is not translated is not guessed
    dialects: [snowflake]
    it: "{{ rows(\"select soundex('a')\") }}"
  - about: a source without rows is unknown, not empty
    it: "{{ rows('select count(*) from ' ~ source('raw', 'pets')) }}"
  - about: a query that gives no rows needs only columns
    dialects: [snowflake]
    it: "{{ run_query('select soundex(name) as sound from ' ~ source('raw', 'pets') ~ ' limit 0').column_names if execute }}"
  - about: rows in each format
    args: [--questions]
    it: |
      {{ rows('from ' ~ ref('stg_people')) }}
      {{ rows('from ' ~ source('raw', 'pets')) }}
      {{ rows('from ' ~ source('raw', 'visits')) }}
      {{ rows('from old.orders') }}
    tests/fixtures/pets.csv: "\uFEFFname,id\r\n\r\nRex,1\r\n,2\r\n"
    macroc.yml: |
      fixtures:
        - input: source('raw', 'people')
          rows:
            - {id: 12345678901, zip: "007", no: true, born: 1815-12-10, note: "it's; --"}
            - {id: 2}
        - input: source('raw', 'pets')
          format: csv
          fixture: pets
        - input: source('raw', 'visits')
          format: sql
          rows: select 1 as id, 1.50 as fee
        - input: old.orders
          columns: {id: int, tags: "text[]"}
          rows: [{tags: [a, b]}]
  - about: columns with no values need no types
    dialects: [duckdb, postgres]
    it: "{{ rows('select name from ' ~ source('raw', 'people')) }} {{ rows('select * from ' ~ source('raw', 'visits')) }}"
    macroc.yml: |
      fixtures:
        - {input: "source('raw', 'people')", columns: [id, name], rows: []}
        - {input: "source('raw', 'visits')", rows: [{fee: 2}]}
  - about: a limit on the rows fetched
    it: "{{ adapter.execute('from range(9)', fetch=true, limit=2)[1] | length }}"
  - about: canned answers, whole or in part, for one dialect or all
    dialects: [snowflake]
    args: [--questions]
    it: "{{ rows('SHOW   warehouses; -- all') }} {{ rows('select max(at), 2 from ' ~ ref('teas')) }}"
    macroc.yml: |
      fixtures:
        - {query: show warehouses, dialects: [bigquery], rows: [{name: wrong}]}
        - {query: show warehouses, rows: [{name: small, size: 1}]}
        - query_contains: select max(at)
          columns: {at: timestamp, n: "number(4,2)"}
          rows: [{at: 2024-01-02 03:04:05, n: 2}]
  - about: rows are unknown once a statement has changed them
    it: "{% do run_query('delete from ' ~ ref('teas')) %}{{ rows('select count(*) from ' ~ ref('teas')) }}"
  - about: a seed that a hook may load
    it: "{{ rows('select count(*) from ' ~ ref('teas')) }}"
    dbt_project.yml: |
      name: shop
      seeds: {+post-hook: "copy {{ this }} from 'more.csv'"}
  - about: information_schema lists what exists
    dialects: [postgres, snowflake]
    it: |
      {{ rows("select table_name, table_type from information_schema.tables where lower(table_name) like '%teas' order by table_schema, length(table_name)") }} -- {{ ref('stg_teas') }}
  - about: the embedded database's own catalog is out of reach
    it: "{{ rows('select count(*) from duckdb_tables()') }}"
  - about: so are files
    it: "{{ rows(\"select * from read_text('dbt_project.yml')\") }}"
  - about: the empty warehouse has no table to read
    args: [--warehouse, empty]
    it: "{{ rows('select 1 from ' ~ ref('teas')) }}"

fixtures:
  - about: pasted and not filled in
    macroc.yml: |
      fixtures:
        - input: source('raw', 'people')
          columns:  # all of them: {name: type, ...}
  - about: a misspelt key
    macroc.yml: "fixtures: [{input: old.orders, colums: [id]}]"
  - about: a misspelt source
    macroc.yml: "fixtures: [{input: \"source('raw', 'peple')\"}]"
  - about: a misspelt column
    macroc.yml: "fixtures: [{input: old.orders, columns: [status], rows: [{statsu: 1}]}]"
  - about: a column that the relation lacks
    it: "{{ rows('from ' ~ source('raw', 'pets')) }}"
    macroc.yml: "fixtures: [{input: \"source('raw', 'pets')\", rows: [{nmae: Rex}]}]"
  - about: a value of the wrong type
    it: "{{ rows('from ' ~ source('raw', 'pets')) }}"
    macroc.yml: "fixtures: [{input: \"source('raw', 'pets')\", rows: [{id: Rex}]}]"
  - about: a type that YAML cut at its comma
    macroc.yml: "fixtures: [{input: old.orders, columns: {fee: numeric(5,2)}}]"
  - about: two for one input
    macroc.yml: "fixtures: [{input: old.orders}, {input: old.orders}]"
  - about: but columns and rows may be given apart
    it: "{{ rows('from old.orders') }}"
    macroc.yml: "fixtures: [{input: old.orders, columns: {id: int, fee: double}}, {input: old.orders, rows: [{fee: 1}]}]"
  - about: no subject
    macroc.yml: "fixtures: [{rows: []}]"
  - about: a missing file
    macroc.yml: "fixtures: [{input: old.orders, format: csv, fixture: orders}]"
