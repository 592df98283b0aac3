anchors:
  - &docs
    description: "A \"quoted\"\nand $long$"
    columns:
      - {name: id, description: "The 'row' key"}
      - {name: name, quote: true, description: A name}
      - {name: absent, description: Not in the relation}
  - &contract
    constraints:
      - {type: primary_key, columns: [id, name], name: pk}
      - {type: check, expression: "id > 0"}
      - {type: unique, columns: [name]}
    columns:
      - {name: name, data_type: string, constraints: [{type: not_null}, {type: check, expression: "name <> ''"}]}
      - {name: id, data_type: integer, constraints: [{type: not_null}, {type: unique}]}
      - {name: seen_at, data_type: timestamp}
  - &child
    columns:
      - {name: id, data_type: integer, constraints: [{type: foreign_key, expression: "dev.parent (id)"}]}
      - {name: name, data_type: string}
      - {name: seen_at, data_type: timestamp}

models:
  - {name: view_everything, <<: *docs}
  - {name: table_everything, <<: *docs}
  - {name: incremental_everything, <<: *docs}
  - {name: view_contract, <<: *contract}
  - {name: table_contract, <<: *contract}
  - {name: incremental_contract, <<: *contract}
  - {name: sorted_contract, <<: *contract}
  - {name: late_binding, <<: *docs}
  - {name: clustered_contract, <<: *contract}
  - {name: secure, <<: *docs}
  - {name: dynamic_table_options, <<: *docs}
  - {name: options, <<: *docs}
  - {name: foreign_key, <<: *child}
  - {name: foreign_key_incremental, <<: *child}
  - {name: view_sorted, <<: *docs}
  - {name: view_indexed, <<: *docs}
  - {name: view_refreshed, <<: *docs}
  - {name: change_tracking, <<: *docs}
  - name: nested_contract
    columns:
      - {name: items, data_type: array}
      - {name: items.n, data_type: int64}
      - {name: person, data_type: struct, constraints: [{type: not_null}]}
      - {name: person.who.first, data_type: string, constraints: [{type: not_null}]}
      - {name: person.age, data_type: int64}
      - {name: inline, data_type: "struct<b int64>", quote: true}
  - name: constraint_kinds
    constraints:
      - {type: foreign_key, name: fk, columns: [id, name], to: "ref('base')", to_columns: [id, name]}
      - {type: foreign_key, columns: [id], expression: "other (id)"}
      - {type: unique, columns: [name], expression: nulls not distinct}
      - {type: not_null, columns: [id]}
      - {type: custom, name: own, expression: "exclude (id with =)"}
    columns:
      - {name: id, data_type: integer, constraints: [{type: primary_key}, {type: foreign_key, to: "ref('base')", to_columns: [id]}]}
      - {name: name, data_type: string, constraints: [{type: custom, expression: "default 'a'"}]}
      - {name: seen_at, data_type: timestamp}

snapshots:
  - {name: snapshot_everything, <<: *docs}
