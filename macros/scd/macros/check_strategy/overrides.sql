{# The root project passes dbt's three calls on to these. Snapshots of other strategies go back to dbt. #}

{% macro build_snapshot_table(strategy, sql) %}
  {% do return((scd._first_versions if scd._uses_check() else dbt.build_snapshot_table)(strategy, sql)) %}
{% endmacro %}

{% macro snapshot_staging_table(strategy, source_sql, target_relation) %}
  {% do return((scd._changes if scd._uses_check() else dbt.snapshot_staging_table)(strategy, source_sql, target_relation)) %}
{% endmacro %}

{% macro snapshot_merge_sql(target, source, insert_cols) %}
  {% set merge = adapter.dispatch('apply_changes', 'scd') if scd._uses_check() else dbt.snapshot_merge_sql %}
  {% do return(merge(target, source, insert_cols)) %}
{% endmacro %}

{% macro _uses_check() %}
  {% do return(config.get('strategy') == 'scd.check') %}
{% endmacro %}
