name: plans
profile: plans

models:
  plans:
    duckdb: {+enabled: "{{ (target.type == 'duckdb') | as_bool }}"}
    postgres: {+enabled: "{{ (target.type == 'postgres') | as_bool }}"}
    redshift: {+enabled: "{{ (target.type == 'redshift') | as_bool }}"}
    snowflake: {+enabled: "{{ (target.type == 'snowflake') | as_bool }}"}
    bigquery: {+enabled: "{{ (target.type == 'bigquery') | as_bool }}"}
    spark: {+enabled: "{{ (target.type == 'spark') | as_bool }}"}

snapshots:
  +file_format: delta
