{#
  `strategy: scd.check` keeps a history by the day: each entity's state at the last run of each day,
  with equal neighbouring days in one row. dbt's strategy_dispatch finds this macro by that name.
#}
{% macro snapshot_check_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% do scd._require_opt_in() %}
  {% set hard_deletes = adapter.get_hard_deletes_behavior(config) %}
  {% if hard_deletes == 'new_record' %}
    {% do exceptions.raise_compiler_error('scd.check writes no deletion markers. Set hard_deletes to ignore or invalidate.') %}
  {% endif %}

  {% set layout = scd._check_layout() %}
  {% set selected = get_columns_in_query(node['compiled_code']) %}
  {% for column in selected if column | lower in [layout.valid_from | lower, layout.valid_to | lower] %}
    {% do exceptions.raise_compiler_error("scd.check adds the column '" ~ column ~ "', so the snapshot's query must not select it") %}
  {% endfor %}
  {% set keys = scd._selected('unique_key', config.get('unique_key'), selected) %}
  {% set run_time = scd._selected('run_time_cols', (config.get('meta') or {}).get('run_time_cols', []), selected) %}
  {% set check_cols = config.get('check_cols') or 'all' %}
  {% set checked = selected if check_cols == 'all' else scd._selected('check_cols', check_cols, selected) %}

  {% set stored = adapter.get_columns_in_relation(this) | map(attribute='name') | map('lower') | list if target_exists else [] %}
  {% set agreements = [] %}
  {% for column in checked if column not in keys + run_time %}
    {% set new = current_rel ~ '.' ~ adapter.quote(column) %}
    {# A column that the table does not have yet was NULL. #}
    {% do agreements.append(
      scd._same(snapshotted_rel ~ '.' ~ adapter.quote(column), new) if column | lower in stored else new ~ ' is null') %}
  {% endfor %}

  {% do return({
    'unique_key': config.get('unique_key'),
    'updated_at': 'cast(' ~ snapshot_get_time() | trim ~ ' as date)',
    'hard_deletes': hard_deletes,
    'invalidate_hard_deletes': hard_deletes == 'invalidate',
    'stored_alias': snapshotted_rel,
    'source_alias': current_rel,
    'columns': selected,
    'key_columns': keys,
    'agreements': agreements,
  }) %}
{% endmacro %}

{% macro _check_layout() %}
  {% do return(scd._layout({}, scd._configured_layout(model.config))) %}
{% endmacro %}

{# The columns that a setting names, spelt as the query gives them. #}
{% macro _selected(setting, names, selected) %}
  {% set lowered = selected | map('lower') | list %}
  {% set found = [] %}
  {% for name in scd._as_list(names) %}
    {% set plain = name | trim('"` ') | lower %}
    {% if plain not in lowered %}
      {% do exceptions.raise_compiler_error(
        'scd.check: ' ~ setting ~ " names '" ~ name ~ "', but the snapshot's query selects only " ~ selected | join(', ')) %}
    {% endif %}
    {% do found.append(selected[lowered.index(plain)]) %}
  {% endfor %}
  {% do return(found) %}
{% endmacro %}

{# Left to dbt, these mistakes give a syntax error, or a table that the second run rejects. #}
{% macro _require_opt_in() %}
  {% for name in ['build_snapshot_table', 'snapshot_staging_table', 'snapshot_merge_sql']
       if name not in context.get(project_name, {}) and name not in context.get(model.package_name, {}) %}
    {% do exceptions.raise_compiler_error(
      'scd.check needs your project to define the macro ' ~ name ~ ' and pass its arguments on to scd.' ~ name
      ~ ", since a package cannot override one of dbt's macros.") %}
  {% endfor %}
  {% set layout = scd._check_layout() %}
  {% if layout.scd_id != layout.valid_from %}
    {% do exceptions.raise_compiler_error(
      "scd.check stores no dbt_scd_id, but dbt looks for one. Point it at the start column: snapshot_meta_column_names="
      ~ {'dbt_valid_from': 'valid_from', 'dbt_valid_to': 'valid_to', 'dbt_scd_id': 'valid_from'}) %}
  {% endif %}
{% endmacro %}
