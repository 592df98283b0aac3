groups:
  - {name: finance, owner: {name: Finance}}
models:
  - name: whole
    description: |
      Two
      lines
    meta: {old_style: true}
    constraints: [{type: check, expression: id > 0, columns: [id]}]
    columns:
      - name: id
        data_type: int
        tags: [key]
        meta: {a: 1}
        config: {meta: {b: 2}}
        policy_tags: [secret]
        constraints: [{type: not_null}]
  - name: base
    data_tests:
      - shown: {arguments: {value: 2024-01-31}}
      - shown: {arguments: {value: "{{ var('stack') }}", extra: [1, "{{ 1 + 1 }}", {k: "ref('base')"}]}, config: {severity: warn, limit: "{{ (2 + 3) | as_number }}"}}
      - shown: {value: "env_var('UNSET', 'fallback')", severity: warn, store_failures: false}
      - shown:
          name: block_text
          description: "Shown for {{ target.name }}"
          arguments:
            column_name: "{{ 'left as is' }}"
            value: |
              a > 1
          config: {schema: audit, alias: other_name}
