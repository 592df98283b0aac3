# https://www.postgresql.org/docs/current/functions.html

kinds:
  AGGREGATE: json_agg json_object_agg jsonb_agg jsonb_object_agg range_agg xmlagg
  SCALAR: >-
    json_build_array json_build_object jsonb_build_array jsonb_build_object make_interval
    quote_ident quote_literal row_to_json to_jsonb width_bucket

names:
  foreign-types: >-
    datetime double float64 int64 number string timestamp_ltz timestamp_ntz timestamp_tz tinyint
  pseudo-columns: >-
    cmax cmin ctid current_catalog current_date current_role current_schema current_time
    current_timestamp current_user localtime localtimestamp session_user system_user tableoid user
    xmax xmin

tables:
  generate_series: generate_series

literals:
  integer: integer
  long: bigint
  decimal approximate: numeric
  string: text
  boolean: boolean
  interval: interval

typing:
  signatures: closed
  parameters: dropped

calls:
  +: >-
    number -> $1 | number number -> plus | date int -> date | int date -> date
    | date time -> timestamp | time date -> timestamp | date interval -> timestamp
    | interval date -> timestamp | moment time -> $1 | time moment -> $2
    | temporal interval -> $1 | interval temporal -> $2 | other any -> ? | any other -> ?
  "-": >-
    number -> $1 | interval -> $1 | time -> interval | number number -> plus | date date -> integer
    | date int -> date | moment moment -> interval | time time -> interval
    | date interval -> timestamp | date time -> timestamp | temporal interval -> $1
    | temporal time -> $1 | other any -> ? | string text -> ?
  "*": >-
    number number -> times | number interval -> interval | interval number -> interval
    | number time -> interval | time number -> interval
  /: number number -> times | interval number -> interval | time number -> interval
  "% mod": exact exact -> times
  "||": text any -> text | any text -> text | other any -> ? | any other -> ?
  like ilike: text text text? -> boolean
  count: any -> bigint
  sum: int -> bigint | exact -> numeric | float -> $1 | interval -> $1 | time -> interval
  avg: exact -> numeric | float -> double precision | interval -> $1 | time -> interval
  min max: text -> ~text | number -> $1 | temporal -> $1 | other -> ?
  stddev stddev_pop stddev_samp variance var_pop var_samp: >-
    exact -> numeric | float -> double precision
  corr covar_pop covar_samp: number number -> double precision
  bool_and bool_or every: boolean -> boolean
  string_agg: text text -> text | other other -> ?
  array_agg: any -> ?
  row_number rank dense_rank: -> bigint
  percent_rank cume_dist: -> double precision
  ntile: int -> integer
  lag lead: any int? -> $1 | any int any -> ?
  nullif: number number -> ? | text text -> ~text | moment moment -> $1 | any any -> ?
  abs: number -> $1
  round trunc: decimal -> numeric | number -> double precision | exact int -> numeric
  floor ceil ceiling sign sqrt exp ln: decimal -> numeric | number -> double precision
  power pow: number number -> ~double precision
  random pi: -> double precision
  upper lower: text -> text | other -> ?
  initcap reverse md5: text -> text
  trim btrim ltrim rtrim: text text? -> text | other other -> ?
  length char_length: text -> integer | string text -> ? | other any -> ?
  left right repeat: text int -> text
  substr: text int int? -> text | other any any? -> ?
  substring: text int int? -> text | text text text? -> text | other any any? -> ?
  replace translate: text text text -> text
  lpad rpad: text int text? -> text
  split_part: text text int -> text
  strpos position: text text -> integer
  starts_with: text text -> boolean
  regexp_replace: text text text any? any? any? -> text
  concat: any ... -> text
  concat_ws: text any ... -> text
  to_char: number text -> text | temporal text -> text
  to_date: text text -> date
  to_timestamp: number -> timestamptz | text text -> timestamptz
  date_trunc: >-
    text date -> timestamptz | text time -> interval | text temporal -> $2
    | text moment text -> timestamptz
  date_part: text temporal -> double precision
  extract: any temporal -> numeric
  age: moment moment? -> interval | other -> ?
  make_date: int int int -> date
  current_date: -> date
  now: -> timestamptz
  current_timestamp: int? -> timestamptz

equality: &comparison
  number: text boolean temporal word
  boolean: text temporal word
  moment: text time interval word
  time interval: text word
ordering: *comparison
mixing: &mixing
  number: text boolean temporal word
  boolean: text temporal word
  moment: text time interval word
  time: text interval word
  interval: text word
union: *mixing
cast:
  number: temporal word
  decimal float: temporal word boolean
  boolean: decimal float temporal word
  moment: number boolean time interval word
  time: number boolean date word
  interval: number boolean moment word
assignment:
  number: text boolean temporal word
  boolean: text number temporal word
  moment time interval: text number boolean word
condition:
  boolean: number text temporal word
