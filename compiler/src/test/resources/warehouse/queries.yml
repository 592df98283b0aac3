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
- about: and can be searched by a simple pattern
  dialects: [snowflake]
  it: |
    {{ rows("select table_name from information_schema.tables where regexp_substr(table_name, 'P[A-F]T') is not null") }}
- about: the embedded database's own catalog is out of reach
  it: "{{ rows('select count(*) from duckdb_tables()') }}"
- about: so are files
  it: "{{ rows(\"select * from read_text('dbt_project.yml')\") }}"
- about: the empty warehouse has no table to read
  args: [--warehouse, empty]
  it: "{{ rows('select 1 from ' ~ ref('teas')) }}"
