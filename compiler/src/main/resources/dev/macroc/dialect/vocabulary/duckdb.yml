# https://duckdb.org/docs/stable/sql/functions/overview

kinds:
  AGGREGATE: >-
    approx_quantile arbitrary arg_max arg_max_null arg_min arg_min_null argmax argmin bitstring_agg
    count_star countif entropy favg first fsum geomean group_concat histogram json_group_array
    json_group_object kahan_sum last list mad mean product quantile quantile_cont quantile_disc
    reservoir_quantile sem weighted_avg
  SCALAR: >-
    epoch epoch_ms format hash isodow json_extract_string list_contains list_extract list_filter
    list_transform list_value printf regexp_full_match str_split strftime string_split strlen
    strptime struct_pack time_bucket today try_strptime typeof
  GENERATOR: unnest unlist
  COLUMNS: columns unpack

names:
  foreign-types: float64 number timestamp_ltz timestamp_ntz timestamp_tz
  pseudo-columns: >-
    current_catalog current_date current_role current_schema current_time current_timestamp
    current_user localtime localtimestamp rowid session_user unnamed_subquery user
  first-value-column: col0

tables:
  generate_series: generate_series
  range: range

literals:
  integer: INTEGER
  long: BIGINT
  decimal: DECIMAL
  approximate: DOUBLE
  string: VARCHAR
  boolean: BOOLEAN
  interval: INTERVAL

typing:
  signatures: closed
  parameters: derived

calls:
  +: >-
    number -> $1 | number number -> plus | date int -> DATE | int date -> DATE
    | date time -> TIMESTAMP | time date -> TIMESTAMP | date interval -> TIMESTAMP
    | interval date -> TIMESTAMP | temporal interval -> $1 | interval temporal -> $2
    | other any -> ? | any other -> ?
  "-": >-
    number -> $1 | interval -> $1 | number number -> plus | date date -> BIGINT | date int -> DATE
    | moment moment -> INTERVAL | date interval -> TIMESTAMP | temporal interval -> $1
  "*": number number -> times | number interval -> INTERVAL | interval number -> INTERVAL
  /: real number -> ? | number real -> ? | number number -> DOUBLE | interval number -> INTERVAL
  "% mod": integer integer -> common | number number -> ~DOUBLE
  "||": other other -> ? | any any -> VARCHAR
  like ilike: text text text? -> BOOLEAN
  count: any? -> BIGINT
  sum: integer -> HUGEINT | boolean -> HUGEINT | decimal -> sum | float -> DOUBLE | interval -> ?
  avg mean: number -> DOUBLE | temporal -> ?
  min max: any -> $1 | any any -> ?
  stddev stddev_pop stddev_samp variance var_pop var_samp: number -> DOUBLE
  corr covar_pop covar_samp: number number -> DOUBLE
  bool_and bool_or: boolean -> BOOLEAN
  string_agg listagg: any any? -> VARCHAR
  first last: any -> $1
  arg_max arg_min max_by min_by: any any -> ? | any any any -> ?
  row_number rank dense_rank: -> BIGINT
  percent_rank cume_dist: -> DOUBLE
  ntile: any -> BIGINT
  lag lead: any number? any? -> $1
  nullif: any any -> $1
  ifnull: any any -> common
  abs: number -> $1
  round trunc: decimal number? -> ~DECIMAL | number number? -> $1
  floor ceil ceiling: decimal -> ~DECIMAL | real -> $1 | number -> DOUBLE
  sign: number -> TINYINT
  sqrt cbrt exp ln log10 log2 sin cos tan: number -> DOUBLE
  power pow: number number -> DOUBLE
  random pi: -> DOUBLE
  upper lower reverse md5: text -> VARCHAR
  trim ltrim rtrim: text text? -> VARCHAR
  length len: text -> BIGINT
  left right: text integer -> VARCHAR
  repeat: text integer -> VARCHAR | other integer -> ?
  substring substr: text integer integer? -> VARCHAR
  replace translate: text text text -> VARCHAR
  lpad rpad: text integer text -> VARCHAR
  split_part: any any any -> VARCHAR
  strpos instr position: text text -> BIGINT
  starts_with ends_with: text text -> BOOLEAN
  regexp_replace: text text text text? -> VARCHAR
  regexp_matches: text text text? -> BOOLEAN
  concat: other ... -> ? | any ... -> VARCHAR
  concat_ws: text any ... -> VARCHAR
  date_trunc: text date -> ~TIMESTAMP | text moment -> $2 | text interval -> $2
  extract date_part: any temporal -> ~BIGINT
  year quarter month week day dayofweek dayofyear: moment -> BIGINT | interval -> BIGINT
  hour minute second: temporal -> BIGINT
  date_diff datediff date_sub: text moment moment -> BIGINT | text time time -> BIGINT
  age: moment moment? -> INTERVAL
  last_day: moment -> DATE
  make_date: integer -> DATE | integer integer integer -> DATE
  strftime: moment text -> VARCHAR | text moment -> VARCHAR
  strptime: text text -> ~TIMESTAMP
  current_date today: -> DATE
  now current_timestamp: -> TIMESTAMP WITH TIME ZONE

# Equality, casts and unions convert each value as they run, and a column of NULLs converts to
# anything. So all that they are sure to refuse is a literal that cannot be converted.
equality: &literals
  number boolean moment time interval: word
cast: *literals
ordering:
  number boolean: text temporal word
  decimal float: text temporal word boolean
  moment: text time interval word
  time: text interval word
  interval: text word
mixing:
  number boolean: text temporal
  decimal float: text temporal boolean
  moment: text time interval
  time: text interval
  interval: text
