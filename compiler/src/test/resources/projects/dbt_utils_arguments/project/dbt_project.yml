name: shop
profile: shop

vars:
  surrogate_key_treat_nulls_as_empty_strings: true
