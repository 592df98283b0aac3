# Macros and tests for slowly changing dimensions. The manual is macroc's docs/scd.md.
name: scd
version: "1.0.0"
config-version: 2
require-dbt-version: ">=1.9.0"
