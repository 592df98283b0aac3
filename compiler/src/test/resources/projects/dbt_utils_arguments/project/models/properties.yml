models:
  - name: left_side
    data_tests:
      - dbt_utils.equal_rowcount:
          arguments: {compare_model: ref('right_side'), group_by_columns: [a, b]}
      - dbt_utils.fewer_rows_than:
          arguments: {compare_model: ref('right_side'), group_by_columns: [a]}
      - dbt_utils.recency:
          arguments: {field: at, datepart: hour, interval: 2, ignore_time_component: true, group_by_columns: [a]}
      - dbt_utils.mutually_exclusive_ranges:
          arguments: {lower_bound_column: lo, upper_bound_column: hi, partition_by: a, gaps: required, zero_length_range_allowed: true}
      - dbt_utils.expression_is_true:
          arguments: {expression: lo < hi}
          config: {store_failures: true}
      - dbt_utils.unique_combination_of_columns:
          arguments: {combination_of_columns: [a, b], quote_columns: true}
    columns:
      - name: id
        data_tests:
          - dbt_utils.accepted_range:
              arguments: {max_value: 0, inclusive: false}
          - dbt_utils.at_least_one:
              arguments: {group_by_columns: [a, id]}
          - dbt_utils.not_accepted_values:
              arguments: {values: [1, 2], quote: false}
          - dbt_utils.not_empty_string:
              arguments: {trim_whitespace: false}
          - dbt_utils.not_null_proportion:
              arguments: {at_least: 0.9, at_most: 0.95, group_by_columns: [a, b]}
          - dbt_utils.sequential_values:
              arguments: {interval: 2, datepart: hour, group_by_columns: [a, b]}
