groups:
  - {name: finance, owner: {name: Finance}}
exposures:
  - {name: board, type: dashboard, owner: {name: Finance}, depends_on: ["ref('caller')"]}
unit_tests:
  - {name: one_row, model: kept_old, given: [], expect: {rows: [{id: 1}]}}
models:
  - name: "off"
    columns: [{name: id, data_tests: [unique]}]
  - name: no_such_model
  - name: kept_old
    time_spine: {standard_granularity_column: day}
    columns: [{name: day, granularity: day}]
