name: shop
profile: shop
vars:
  stack: [a]
  nested: {list: [1], text: "{{ target.name }}"}
  multi_line: |
    one {{ 1 }}
on-run-end:
  - "{% for s in schemas %}{{ s }}{% endfor %} select * from {{ ref('base') }}"
  - "{{ log('nothing') }}"
data_tests:
  +severity: warn
  shop: {+store_failures: true}
models:
  shop:
    +meta: {owner: top}
    batched: {+begin: 2024-01-31}
    hooked:
      +post-hook: "{{ after_commit('select 1 from ' ~ ref('base')) }}"
