name: shop
profile: shop

flags:
  enable_truthy_nulls_equals_macro: true
  duckdb_float_as_double: true
