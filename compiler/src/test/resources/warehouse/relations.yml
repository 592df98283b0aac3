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
  it: |
    {{ config(materialized='incremental') }}select id from {{ ref('teas') }}
    {%- if is_incremental() %} -- {{ names(this) }} {{ rows('select max(id) from ' ~ this) }}{% endif %}
- about: the catalog describes it instead
  args: [--scenario, incremental, --catalog, PROJECT/catalog.json]
  it: "{{ names(this) }}"
- about: but on a first run it does not exist
  args: [--catalog, PROJECT/catalog.json]
  it: "{{ load_relation(this) }}"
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
