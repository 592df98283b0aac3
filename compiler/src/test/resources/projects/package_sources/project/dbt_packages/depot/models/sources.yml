sources:
  - name: yard
    schema: yard_default
    tables: [{name: trucks}, {name: bays}, {name: cranes}]
