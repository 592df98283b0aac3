models:
  - name: contracted
    config:
      contract: {enforced: true}
    columns:
      - {name: a, data_type: string}
      - {name: b, data_type: int}

sources:
  - name: landed
    schema: dev
    tables:
      - name: prices
