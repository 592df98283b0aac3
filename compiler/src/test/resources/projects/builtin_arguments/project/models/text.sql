select
  {{ listagg('name', "'|.'", 'order by id', 3) }},
  {{ split_part('path', "'/'", 0) }},
  {{ split_part('path', "'/'", -2) }},
  {{ equals('a', 'b') }},
  {{ get_merge_unique_key_match('a', 'b') }},
  {{ get_quoted_csv(['a', 'B']) }},
  {{ snapshot_string_as_time('2024-01-01') }}
