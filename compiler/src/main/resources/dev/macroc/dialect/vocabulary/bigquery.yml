# https://cloud.google.com/bigquery/docs/reference/standard-sql/functions-all
# https://cloud.google.com/bigquery/docs/reference/standard-sql/conversion_rules

kinds:
  AGGREGATE: >-
    approx_quantiles approx_top_count approx_top_sum array_concat_agg countif logical_and
    logical_or st_centroid_agg st_union_agg
  ORDERED_WINDOW: cume_dist dense_rank lag lead ntile percent_rank rank
  SCALAR: >-
    current_datetime datetime_add datetime_diff datetime_sub datetime_trunc farm_fingerprint
    format_date format_datetime format_timestamp json_extract_scalar json_query parse_date
    parse_datetime parse_timestamp regexp_contains safe_divide time timestamp_add timestamp_diff
    timestamp_micros timestamp_millis timestamp_seconds timestamp_sub timestamp_trunc to_base64
    to_json_string unix_seconds

names:
  foreign-types: double number text timestamp_ntz timestamptz varchar
  pseudo-columns: >-
    _change_timestamp _change_type _dbt_max_partition _file_name _partitiondate _partitiontime
    _table_suffix current_date current_datetime current_time current_timestamp

literals:
  integer long: INT64
  decimal approximate: ~FLOAT64
  string: STRING
  boolean: BOOL
  interval: INTERVAL

typing:
  signatures: closed
  parameters: dropped

calls:
  +: >-
    number -> $1 | number number -> plus | date integer -> DATE | integer date -> DATE
    | temporal interval -> ? | interval temporal -> ?
  "-": >-
    number -> $1 | interval -> $1 | number number -> plus | date integer -> DATE
    | temporal temporal -> ?
  "*": number number -> times | number interval -> INTERVAL | interval number -> INTERVAL
  /: integer integer -> FLOAT64 | number number -> times | interval number -> INTERVAL
  "|| concat": other ... -> ? | any ... -> STRING
  like: text text -> BOOL
  count countif: any -> INT64
  sum: number -> $1 | interval -> $1
  avg: integer -> FLOAT64 | number -> $1 | interval -> $1
  logical_and logical_or: boolean -> BOOL
  row_number rank dense_rank: -> INT64
  ifnull: any any -> common
  abs: number -> $1
  upper lower: text -> STRING | other -> ?
  trim ltrim rtrim: text text? -> STRING | other other? -> ?
  length: text -> INT64
  to_hex: any -> STRING
  date_diff datetime_diff timestamp_diff: any any any -> INT64
  date: any any? any? -> DATE
  datetime: any ... -> DATETIME
  timestamp: any any? -> TIMESTAMP
  current_date: any? -> DATE
  current_datetime: any? -> DATETIME
  current_timestamp: -> TIMESTAMP

# A string literal becomes a date or a time, but never a number or a boolean.
equality: &strict
  number: text string boolean temporal
  boolean: text string temporal
  moment time: text
ordering: *strict
mixing: *strict
union: *strict
assignment:
  number: text string boolean temporal
  boolean: text string number temporal
  text: number boolean temporal
  moment time: number boolean text
cast:
  number: temporal
  moment time: number boolean
condition:
  boolean: number text string temporal
