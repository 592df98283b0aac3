select
  {{ cast('shape', 'geography') }},
  {{ safe_cast('shape', 'GEOMETRY') }},
  {{ safe_cast(1.5, type_float()) }},
  {{ safe_cast("'(1, 2)'", 'struct<a int, b int>') }},
  {{ safe_cast([1, 2], 'array<int>') }},
  {{ safe_cast(["'(1)'", "'(2)'"], 'ARRAY<STRUCT<a int>>') }},
  '{{ type_string() }}|{{ type_float() }}|{{ type_numeric() }}|{{ type_int() }}'
