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
