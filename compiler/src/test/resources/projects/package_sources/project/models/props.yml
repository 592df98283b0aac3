sources:
  - name: yard
    overrides: depot
    schema: yard_live
    tables: [{name: trucks, identifier: Lorries}]
  - name: lake
    tags: [zebra]
    meta: {external_location: "s3://lake/{schema}/{name}.parquet"}
    tables:
      - name: clicks
        config: {tags: [apple]}
      - name: views
        meta: {external_location: "read_csv('views/*.csv')"}
  - name: "{{ 'na' ~ 'med' }}"
    database: "{{ target.name }}_raw"
    quoting: {schema: false}
    tables:
      - name: plain
        quoting: {column: true}
        columns: [{name: Mixed Case, data_tests: [has_column]}]
models:
  - name: trucks
    config: {schema: fleet}
  - name: people
    columns:
      - {name: id, data_tests: [has_column], constraints: [{type: primary_key}]}
      - {name: age, data_tests: [has_column]}
    versions:
      - v: 9
        columns: [{include: "*", exclude: [age]}]
      - v: 10
        config: {tags: [new]}
        columns: [{include: [age]}, {name: born, data_type: date}]
