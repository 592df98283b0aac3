# https://docs.snowflake.com/en/sql-reference-functions

kinds:
  COLUMNS: identifier
  AGGREGATE: >-
    array_union_agg array_unique_agg arrayagg bitand_agg bitor_agg booland_agg boolor_agg
    boolxor_agg hash_agg hll object_agg skew variance_pop variance_samp
  WINDOW: ratio_to_report
  ORDERED_WINDOW: >-
    conditional_change_event conditional_true_event cume_dist dense_rank lag lead ntile percent_rank
    rank row_number
  SCALAR: >-
    array_construct date_from_parts div0 div0null equal_null get get_path hash nullifzero
    object_construct parse_json sysdate timeadd timediff timestampadd timestampdiff to_boolean
    to_decimal to_timestamp_ltz to_timestamp_ntz to_timestamp_tz to_varchar to_variant
    try_parse_json try_to_date try_to_decimal try_to_number try_to_timestamp zeroifnull

names:
  foreign-types: float64 int64
  pseudo-columns: >-
    current_date current_time current_timestamp current_user localtime localtimestamp
    metadata$action metadata$file_last_modified metadata$file_row_number metadata$filename
    metadata$isupdate metadata$row_id metadata$row_last_commit_time nextval

tables:
  flatten: seq key path index value this
  split_to_table strtok_split_to_table: seq index value

literals:
  integer long decimal approximate: ~NUMBER
  string: ~VARCHAR
  boolean: BOOLEAN

calls:
  + - * /: float number -> FLOAT | number float -> FLOAT | exact exact -> ~NUMBER | any any -> ?
  "||": text text -> ~VARCHAR | other other -> ?
  count: any ... -> NUMBER(18,0)
  row_number rank dense_rank: -> NUMBER(18,0)
  sum avg: float -> FLOAT | exact -> ~NUMBER | other -> ?
  ifnull nvl: any any -> common
  upper lower trim md5: any -> ~VARCHAR
  datediff: any any any -> ~NUMBER
  to_date date: any any? -> DATE
  current_date: -> DATE
  current_timestamp: -> TIMESTAMP_LTZ
  sysdate: -> TIMESTAMP_NTZ

equality: &dates
  number: date
ordering: *dates
mixing: *dates
union: *dates
