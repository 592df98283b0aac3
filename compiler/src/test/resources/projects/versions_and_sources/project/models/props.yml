sources:
  - name: blank
    database: ""
    schema: "{{ var('schema', '') }}"
    tables: [{name: events, identifier: ""}]
  - name: watched
    config:
      loaded_at_field: loaded_at
      freshness: {warn_after: {count: 1, period: day}}
    tables:
      - name: inherits
        external: {location: somewhere}
      - name: stricter
        config:
          freshness: {error_after: {count: 2, period: day}}
      - name: unwatched
        config: {freshness: null}
models:
  - name: orders
    description: All orders
    config:
      tags: [daily, core]
      unique_key: [id]
      pre_hook: [select 1]
      meta: {owner: {team: sales}}
      grants: {select: [analyst]}
    data_tests: [marked]
    columns:
      - {name: id, description: Shared, data_tests: [marked]}
      - {name: total}
    versions:
      - v: 1
        description: ""
        config:
          tags: [old]
          unique_key: [line]
          pre_hook: [select 2]
          meta: {owner: {chat: orders}}
          grants: {select: [auditor]}
        data_tests: []
        columns:
          - {name: id, description: Own, data_tests: [{marked: {arguments: {mark: version}}}]}
      - v: 2
        config: {tags: current, pre_hook: select 3}
        tests: []
      - v: 3
        tests: [{marked: {arguments: {mark: version}}}]
