# https://spark.apache.org/docs/latest/sql-ref-functions-builtin.html

kinds:
  COLUMNS: identifier
  AGGREGATE: >-
    any collect_list collect_set first first_value last last_value mean percentile
    percentile_approx some std try_avg try_sum
  ORDERED_WINDOW: cume_dist dense_rank lag lead ntile percent_rank rank row_number
  SCALAR: >-
    array element_at from_json from_unixtime get_json_object hash named_struct size timestampadd
    timestampdiff to_utc_timestamp unix_timestamp
  GENERATOR: explode explode_outer inline inline_outer json_tuple posexplode posexplode_outer stack

names:
  foreign-types: datetime float64 int64 number text timestamptz
  pseudo-columns: >-
    _metadata _rescued_data current_date current_timestamp current_user grouping__id session_user
    user
  first-value-column: col1

literals:
  integer: int
  long: bigint
  decimal: ~decimal
  approximate: double
  string: string
  boolean: boolean

calls:
  + - *: number number -> plus | any any -> ?
  "||": text text -> string | other other -> ?
  count: any ... -> bigint
  sum: integer -> bigint | float -> double | decimal -> ~decimal
  avg: integer -> double | float -> double | decimal -> ~decimal
  row_number rank dense_rank: -> int
  ifnull nvl: any any -> common
  upper lower md5: any -> string
  length: any -> int
  to_date: any any? -> date
  current_date: -> date
  now current_timestamp: -> timestamp

equality: &dates
  number: moment
ordering: *dates
mixing: *dates
union: *dates
condition:
  boolean: number moment
