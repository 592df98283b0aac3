# What every dialect starts from. A dialect's file adds entries and replaces them.
# A key of several words gives each of them the same value.
#
# kinds     Functions by Vocabulary.Kind. A function that is not listed never raises an alarm.
# names     `pseudo-columns` are names that are values although no table lists them.
#           `system-tables` are the beginnings of the names of tables that need no schema.
#           `foreign-types` are other warehouses' names for types, which this one does not have.
#           `first-value-column` is the name of the first column of VALUES.
# tables    The columns of table functions.
# literals  The type of each kind of literal.
# typing    `signatures: closed` makes a call that fits none of its signatures an error.
#           `parameters` says what an operation does to a type's size: it is `derived` by Calcite's
#           rules, `dropped`, or else not certain.
# calls     Signatures, as `parameters -> result | ...`, tried in order. A parameter is a Family,
#           with `?` if it is optional or `...` if it repeats. A result is a type, `~type` when only
#           its family is certain, `$1` for the first argument's, `common` for that of all the
#           arguments, `plus`, `times` or `sum` for arithmetic, or `?` when it is not known.
# equality, ordering, mixing, union, assignment, cast, condition
#           For a Family, those that the warehouse refuses to use with it in that way. The last
#           three read from the wanted type to the given one.

kinds:
  AGGREGATE: >-
    any_value approx_count_distinct approx_percentile approx_top_k array_agg avg bit_and bit_or
    bit_xor bool_and bool_or corr count count_if covar_pop covar_samp every kurtosis listagg max
    max_by median min min_by mode percentile_cont percentile_disc regr_avgx regr_avgy regr_count
    regr_intercept regr_r2 regr_slope regr_sxx regr_sxy regr_syy skewness stddev stddev_pop
    stddev_samp string_agg sum var_pop var_samp variance
  WINDOW: >-
    cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank
    row_number
  SCALAR: >-
    abs acos add_months age array_append array_cat array_concat array_contains array_length
    array_position array_size array_to_string ascii asin atan atan2 bit_length btrim cardinality
    cbrt ceil ceiling char_length character_length charindex chr coalesce concat concat_ws contains
    convert_timezone cos cot current_date current_timestamp date date_add date_diff date_format
    date_part date_sub date_trunc dateadd datediff datepart datetime day dayname dayofmonth
    dayofweek dayofyear decode degrees div ends_with exp extract floor format greatest grouping hex
    hour if iff ifnull initcap instr isnan json_array_length json_extract json_extract_path_text
    json_value last_day lcase least left len length ln localtimestamp log log10 log2 lower lpad
    ltrim make_date make_timestamp md5 minute mod month monthname months_between now nullif nvl nvl2
    octet_length overlay pi position pow power quarter radians random regexp_count regexp_extract
    regexp_instr regexp_like regexp_matches regexp_replace regexp_substr repeat replace reverse
    right round rpad rtrim second sha1 sha2 sha256 sign sin split split_part sqrt starts_with
    string_to_array strpos substr substring tan timestamp timezone to_char to_date to_hex to_json
    to_number to_timestamp translate trim trunc ucase upper week weekofyear year

names:
  pseudo-columns: >-
    current_catalog current_date current_role current_schema current_time current_timestamp
    current_user localtime localtimestamp session_user user
  system-tables: dual duckdb_ pg_ pragma_ sqlite_ stl_ stv_ svl_ svv_ sys_
  first-value-column: column1

calls:
  coalesce greatest least: any ... -> common
  min max: any -> $1
  any_value first_value last_value: any -> $1
  nth_value: any any -> $1
  lag lead: any any? -> $1 | any any any -> ?
