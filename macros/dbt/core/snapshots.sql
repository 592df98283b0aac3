{# The snapshot materialization and its strategies. #}

{% materialization snapshot, default %}
  {{ return(dbt._snapshot(build_snapshot_staging_table)) }}
{% endmaterialization %}

{# `stage` is the macro that stores the changes, and gives their relation. #}
{% macro _snapshot(stage) %}
  {% set exists, relation = get_or_create_relation(
    database=model.database, schema=model.schema, identifier=model.get('alias', model.get('name')), type='table') %}
  {% if not relation.is_table %}
    {% do exceptions.relation_wrong_type(relation, 'table') %}
  {% endif %}
  {% do dbt._run_all_pre_hooks() %}

  {% set strategy = strategy_dispatch(config.get('strategy'))(model, 'snapshotted_data', 'source_data', model['config'], exists) %}
  {% if exists %}
    {% do adapter.assert_valid_snapshot_target_given_strategy(relation, dbt._meta_columns(), strategy) %}
    {% set staged = stage(strategy, sql, relation) %}
    {% do dbt._send(dbt._apply_changes_sql(strategy, staged, relation), 'main') %}
  {% else %}
    {% do dbt._send(create_table_as(false, relation, build_snapshot_table(strategy, model['compiled_code'])), 'main') %}
  {% endif %}

  {% do dbt._grant(relation, relation if exists else none, replaced=false) %}
  {% do persist_docs(relation, model) %}
  {% if not exists %}
    {% do create_indexes(relation) %}
  {% endif %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% call dbt._commit() %}
    {% if exists %}
      {% do post_snapshot(staged) %}
    {% endif %}
  {% endcall %}
  {{ return({'relations': [relation]}) }}
{% endmacro %}

{# Makes room in the snapshot for the staged columns, and gives the SQL that writes the staged rows. #}
{% macro _apply_changes_sql(strategy, staged, relation) %}
  {% do adapter.expand_target_column_types(from_relation=staged, to_relation=relation) %}
  {% set working = dbt._working_columns(strategy) %}
  {% set working = working + working | map('upper') | list %}
  {% do create_columns(relation, adapter.get_missing_columns(staged, relation) | rejectattr('name', 'in', working) | list) %}
  {% set names = [] %}
  {% for column in adapter.get_columns_in_relation(staged) if column.name not in working %}
    {% do names.append(adapter.quote(column.name)) %}
  {% endfor %}
  {{ return(snapshot_merge_sql(target=relation, source=staged, insert_cols=names)) }}
{% endmacro %}

{# The staged columns that the snapshot does not keep. #}
{% macro _working_columns(strategy) %}
  {{ return(['dbt_change_type', 'dbt_unique_key'] + dbt._key_aliases(strategy.unique_key)) }}
{% endmacro %}

{% macro build_snapshot_staging_table(strategy, sql, target_relation) %}
  {% set staged = make_temp_relation(target_relation) %}
  {% set changes = snapshot_staging_table(strategy, sql, target_relation) %}
  {% do dbt._send(create_table_as(true, staged, changes), 'build_snapshot_staging_relation') %}
  {{ return(staged) }}
{% endmacro %}

{% macro create_columns(relation, columns) %}
  {{ return(adapter.dispatch('create_columns', 'dbt')(relation, columns)) }}
{% endmacro %}

{% macro default__create_columns(relation, columns) %}
  {% do dbt._alter_columns_singly(relation, columns, none) %}
{% endmacro %}

{% macro post_snapshot(staging_relation) %}
  {{ return(adapter.dispatch('post_snapshot', 'dbt')(staging_relation)) }}
{% endmacro %}

{% macro default__post_snapshot(staging_relation) %}
{% endmacro %}

{% macro get_snapshot_table_column_names() %}
  {{ return({
    'dbt_valid_to': 'dbt_valid_to',
    'dbt_valid_from': 'dbt_valid_from',
    'dbt_scd_id': 'dbt_scd_id',
    'dbt_updated_at': 'dbt_updated_at',
    'dbt_is_deleted': 'dbt_is_deleted',
  }) }}
{% endmacro %}

{% macro _meta_columns() %}
  {{ return(config.get('snapshot_table_column_names') or get_snapshot_table_column_names()) }}
{% endmacro %}

{# The macro of a strategy named as NAME or PACKAGE.NAME. #}
{% macro strategy_dispatch(name) %}
  {% set package, _, strategy = name.rpartition('.') %}
  {% set macros = context.get(package) if package else context %}
  {% if not macros %}
    {% do exceptions.raise_compiler_error("The snapshot strategy '" ~ name ~ "' names a package that is not installed") %}
  {% endif %}
  {% set macro_name = 'snapshot_' ~ strategy ~ '_strategy' %}
  {% if macro_name not in macros %}
    {% do exceptions.raise_compiler_error("There is no snapshot strategy '" ~ name ~ "': no macro is named " ~ macro_name) %}
  {% endif %}
  {{ return(macros[macro_name]) }}
{% endmacro %}

{% macro snapshot_timestamp_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set updated_at = config.get('updated_at') %}
  {% set is_newer = '(' ~ snapshotted_rel ~ '.' ~ dbt._meta_columns().dbt_valid_from ~ ' < ' ~ current_rel ~ '.' ~ updated_at ~ ')' %}
  {{ return(dbt._strategy(updated_at, is_newer)) }}
{% endmacro %}

{% macro snapshot_check_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {% set is_added, columns = snapshot_check_all_get_existing_columns(node, target_exists, config.get('check_cols')) %}
  {% set differs -%}
    ({% if is_added -%}
      {{ get_true_sql() | trim }}
    {%- else -%}
      {%- for column in columns %}
        {%- set old, new = snapshotted_rel ~ '.' ~ column, current_rel ~ '.' ~ column %}
            {{ 'or ' if not loop.first }}{{ old }} != {{ new }}
            or ((({{ old }} is null) and not ({{ new }} is null)) or ((not {{ old }} is null) and ({{ new }} is null)))
      {%- endfor %}
    {%- endif %})
  {%- endset %}
  {{ return(dbt._strategy(config.get('updated_at') or snapshot_get_time(), differs)) }}
{% endmacro %}

{% macro _strategy(updated_at, row_changed) %}
  {% set unique_key = config.get('unique_key') %}
  {% set hard_deletes = adapter.get_hard_deletes_behavior(config) %}
  {{ return({
    'unique_key': unique_key,
    'updated_at': updated_at,
    'row_changed': row_changed,
    'scd_id': snapshot_hash_arguments(dbt._as_list(unique_key) + [updated_at]),
    'invalidate_hard_deletes': hard_deletes == 'invalidate',
    'hard_deletes': hard_deletes,
  }) }}
{% endmacro %}

{# Whether a watched column is new, and the quoted names of those that are not. #}
{% macro snapshot_check_all_get_existing_columns(node, target_exists, check_cols_config) %}
  {% if not target_exists %}
    {{ return((false, [])) }}
  {% elif check_cols_config == 'all' %}
    {% set watched = get_columns_in_query(node['compiled_code']) %}
  {% elif check_cols_config and check_cols_config is iterable and check_cols_config is not string %}
    {% set watched = get_columns_in_query('select ' ~ check_cols_config | join(', ') ~ ' from (\n' ~ node['compiled_code'] ~ '\n) subq') %}
  {% else %}
    {% do exceptions.raise_compiler_error("check_cols is 'all' or a list of columns, not " ~ check_cols_config) %}
  {% endif %}
  {% set existing = adapter.get_relation(database=node.database, schema=node.schema, identifier=node.alias or node.name) %}
  {% set stored = get_list_of_column_names(adapter.get_columns_in_relation(existing)) %}
  {% set is_stored = adapter.dispatch('snapshot_check_column_exists', 'dbt') %}
  {% set kept = [] %}
  {% for name in watched if is_stored(name, stored) %}
    {% do kept.append(adapter.quote(name)) %}
  {% endfor %}
  {{ return((kept | length < watched | length, kept)) }}
{% endmacro %}

{% macro default__snapshot_check_column_exists(column_name, existing_columns) %}
  {{ return(column_name in existing_columns) }}
{% endmacro %}

{% macro snapshot_get_time() %}
  {{ return(adapter.dispatch('snapshot_get_time', 'dbt')()) }}
{% endmacro %}

{% macro default__snapshot_get_time() %}
  {{ current_timestamp() }}
{% endmacro %}

{% macro snapshot_string_as_time(timestamp) %}
  {{ return(adapter.dispatch('snapshot_string_as_time', 'dbt')(timestamp)) }}
{% endmacro %}

{% macro default__snapshot_string_as_time(timestamp) -%}
  '{{ timestamp }}'::timestamp
{%- endmacro %}

{% macro snapshot_hash_arguments(args) %}
  {{ return(adapter.dispatch('snapshot_hash_arguments', 'dbt')(args)) }}
{% endmacro %}

{% macro default__snapshot_hash_arguments(args) -%}
  md5({{ dbt._as_texts(args, 'varchar') | join(" || '|' || ") }})
{%- endmacro %}

{% macro _as_texts(expressions, type) %}
  {% set texts = [] %}
  {% for expression in expressions %}
    {% do texts.append('coalesce(cast(' ~ expression ~ ' as ' ~ type ~ "), '')") %}
  {% endfor %}
  {{ return(texts) }}
{% endmacro %}

{% macro get_true_sql() %}
  {{ return(adapter.dispatch('get_true_sql', 'dbt')()) }}
{% endmacro %}

{% macro default__get_true_sql() %}
  TRUE
{% endmacro %}

{% macro get_snapshot_get_time_data_type() %}
  {{ return(get_column_schema_from_query('select ' ~ snapshot_get_time() ~ ' as dbt_snapshot_time')[0].dtype) }}
{% endmacro %}

{% macro get_updated_at_column_data_type(snapshot_sql) %}
  {% for column in get_column_schema_from_query(snapshot_sql) if column.name | lower == 'dbt_updated_at' %}
    {{ return(none if column.has_known_type is false else column.dtype) }}
  {% endfor %}
  {{ return(none) }}
{% endmacro %}

{# For a project's own materializations. It only warns, so ours saves the questions that it asks. #}
{% macro check_time_data_types(sql) %}
  {% set stamped = get_updated_at_column_data_type(sql) %}
  {% if stamped and stamped != get_snapshot_get_time_data_type() %}
    {% do exceptions.warn('updated_at is a ' ~ stamped ~ ', and the snapshot clock a ' ~ get_snapshot_get_time_data_type()) %}
  {% endif %}
{% endmacro %}
