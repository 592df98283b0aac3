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
- about: a post-hook that asks what cannot be answered leaves the query's columns
  it: "{{ names(ref('hooked')) }}"
  models/hooked.sql: |
    {{ config(post_hook="{{ rows('show x') }}") }} select 1 as id
- about: the catalog beats YAML, loses to today's SQL, and fills in what that cannot tell
  dialects: [postgres]
  args: [--catalog, PROJECT/catalog.json, --questions]
  it: "{{ types(source('raw', 'pets')) }} | {{ types(ref('stg_teas')) }} | {{ types(ref('stg_people')) }}"
- about: a catalog that is not one
  macroc.yml: "catalog: catalog.json"
  catalog.json: '{"nodes": []}'
