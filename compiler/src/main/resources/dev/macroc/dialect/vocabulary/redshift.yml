# https://docs.aws.amazon.com/redshift/latest/dg/c_SQL_functions.html

kinds:
  AGGREGATE: hll hll_combine hll_create_sketch
  WINDOW: ratio_to_report
  SCALAR: getdate isnull json_parse sysdate

names:
  foreign-types: float64 int64 number string timestamp_ltz timestamp_ntz timestamp_tz
  pseudo-columns: >-
    $path $size $spectrum_oid current_aws_account current_date current_namespace current_schema
    current_time current_timestamp current_user current_user_id deletexid insertxid level localtime
    localtimestamp oid session_user sysdate user

literals:
  integer: integer
  long: bigint
  decimal approximate: ~numeric
  string: ~varchar
  boolean: boolean
  interval: ~interval

calls:
  + - *: integer integer -> common | number number -> ~numeric | other any -> ? | any other -> ?
  count: any -> bigint
  sum: integer -> bigint | float -> double precision | decimal -> ~numeric
  row_number: -> bigint
  datediff: any any any -> bigint
  length len: any -> integer
  upper lower trim md5: any -> ~varchar
  current_date: -> date
  getdate sysdate: -> timestamp

mixing: &mixing
  number: moment
union: *mixing
