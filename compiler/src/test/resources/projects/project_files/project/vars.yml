vars:
  area: north
  sum: "{{ 1 + 1 }}"
  shop: {scoped: 2}
