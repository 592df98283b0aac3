{# The incremental materialization, and the steps that every warehouse's version shares. #}

{% materialization incremental, default %}
  {% set work = dbt._workspace('table') %}
  {% set rebuilds = work.existing is not none and (should_full_refresh() or work.existing.is_view) %}
  {% set strategy = dbt._strategy_macro() %}
  {% do dbt._drop_leftovers(work) %}
  {% do dbt._run_all_pre_hooks() %}

  {% set left_backup = rebuilds and dbt._rebuild_table(work) %}
  {% if work.existing is none %}
    {% do dbt._send(dbt._table_sql(false, work.target), 'main') %}
    {% do create_indexes(work.target) %}
  {% elif not rebuilds %}
    {% set staged = make_temp_relation(work.target) %}
    {% do dbt._send(dbt._table_sql(true, staged), auto_begin=false) %}
    {% if not dbt._has_contract() %}
      {% do adapter.expand_target_column_types(from_relation=staged, to_relation=work.target) %}
    {% endif %}
    {% do dbt._send(strategy(dbt._strategy_arguments(staged, work.existing)), 'main') %}
  {% endif %}

  {% do dbt._grant(work.target, work.existing, rebuilds) %}
  {% do persist_docs(work.target, model) %}
  {% do run_hooks(post_hooks, inside_transaction=true) %}
  {% call dbt._commit() %}
    {% do drop_relation_if_exists(work.backup if left_backup else none) %}
  {% endcall %}
  {{ return({'relations': [work.target]}) }}
{% endmaterialization %}

{% macro _strategy_macro() %}
  {{ return(adapter.get_incremental_strategy_macro(context, config.get('incremental_strategy') or 'default')) }}
{% endmacro %}

{# Brings the table's columns in line with the new rows, and gives the argument of a strategy. #}
{% macro _strategy_arguments(staged, existing) %}
  {{ return({
    'target_relation': this.incorporate(type='table'),
    'temp_relation': staged,
    'unique_key': config.get('unique_key'),
    'dest_columns': dbt._columns_to_write(staged, existing),
    'incremental_predicates': dbt._predicates(),
  }) }}
{% endmacro %}

{% macro _columns_to_write(staged, existing) %}
  {{ return(process_schema_changes(dbt._on_schema_change(), staged, existing) or adapter.get_columns_in_relation(existing)) }}
{% endmacro %}

{% macro _predicates() %}
  {{ return(config.get('predicates') or config.get('incremental_predicates')) }}
{% endmacro %}

{% macro _on_schema_change() %}
  {{ return(incremental_validate_on_schema_change(config.get('on_schema_change'), default='ignore')) }}
{% endmacro %}

{% macro incremental_validate_on_schema_change(on_schema_change, default='ignore') %}
  {% if on_schema_change in ['ignore', 'fail', 'append_new_columns', 'sync_all_columns'] %}
    {{ return(on_schema_change) }}
  {% endif %}
  {% do log("on_schema_change cannot be '" ~ on_schema_change ~ "', so it is taken as '" ~ default ~ "'") %}
  {{ return(default) }}
{% endmacro %}

{% macro process_schema_changes(on_schema_change, source_relation, target_relation) %}
  {{ return(adapter.dispatch('process_schema_changes', 'dbt')(on_schema_change, source_relation, target_relation)) }}
{% endmacro %}

{% macro default__process_schema_changes(on_schema_change, source_relation, target_relation) %}
  {% if on_schema_change == 'ignore' %}
    {{ return({}) }}
  {% endif %}
  {% set changes = check_for_schema_changes(source_relation, target_relation) %}
  {% if changes.schema_changed and on_schema_change == 'fail' %}
    {% do exceptions.raise_compiler_error(dbt._schema_change_report(target_relation, changes)) %}
  {% elif changes.schema_changed %}
    {% do sync_column_schemas(on_schema_change, target_relation, changes) %}
  {% endif %}
  {{ return(changes.source_columns) }}
{% endmacro %}

{% macro _schema_change_report(relation, changes) -%}
  The columns of {{ relation }} have changed, and on_schema_change is 'fail'.
  {%- for label, names in [
    ('Added', changes.source_not_in_target | map(attribute='name') | list),
    ('Removed', changes.target_not_in_source | map(attribute='name') | list),
    ('Of a new type', changes.new_target_types | map(attribute='column_name') | list),
  ] if names %} {{ label }}: {{ names | join(', ') }}.{% endfor %}
{%- endmacro %}

{% macro check_for_schema_changes(source_relation, target_relation) %}
  {{ return(adapter.dispatch('check_for_schema_changes', 'dbt')(source_relation, target_relation)) }}
{% endmacro %}

{% macro default__check_for_schema_changes(source_relation, target_relation) %}
  {% set source_columns = adapter.get_columns_in_relation(source_relation) %}
  {% set target_columns = adapter.get_columns_in_relation(target_relation) %}
  {% set added = diff_columns(source_columns, target_columns) %}
  {% set removed = diff_columns(target_columns, source_columns) %}
  {% set retyped = diff_column_data_types(source_columns, target_columns) %}
  {{ return({
    'schema_changed': added + removed + retyped != [],
    'source_not_in_target': added,
    'target_not_in_source': removed,
    'source_columns': source_columns,
    'target_columns': target_columns,
    'new_target_types': retyped,
  }) }}
{% endmacro %}

{% macro diff_columns(source_columns, target_columns) %}
  {{ return(source_columns | rejectattr('name', 'in', dbt._by_name(target_columns)) | list) }}
{% endmacro %}

{% macro diff_column_data_types(source_columns, target_columns) %}
  {{ return(adapter.dispatch('diff_column_data_types', 'dbt')(source_columns, target_columns)) }}
{% endmacro %}

{% macro default__diff_column_data_types(source_columns, target_columns) %}
  {% set targets = dbt._by_name(target_columns) %}
  {% set retyped = [] %}
  {% for new in source_columns if new.name in targets %}
    {% set old = targets[new.name] %}
    {# Where neither type is known, the table got the column from this same SQL. #}
    {% set is_comparable = new.has_known_type is not false or old.has_known_type is not false %}
    {% if is_comparable and new.data_type != old.data_type and not new.can_expand_to(old) %}
      {% do retyped.append({'column_name': old.name, 'new_type': new.data_type}) %}
    {% endif %}
  {% endfor %}
  {{ return(retyped) }}
{% endmacro %}

{% macro _by_name(columns) %}
  {% set named = {} %}
  {% for column in columns %}
    {% do named.update({column.name: column}) %}
  {% endfor %}
  {{ return(named) }}
{% endmacro %}

{% macro sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {{ return(adapter.dispatch('sync_column_schemas', 'dbt')(on_schema_change, target_relation, schema_changes_dict)) }}
{% endmacro %}

{% macro default__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {% set syncs = on_schema_change == 'sync_all_columns' %}
  {% set added = schema_changes_dict['source_not_in_target'] %}
  {% set removed = schema_changes_dict['target_not_in_source'] if syncs else none %}
  {% if added or removed %}
    {% do alter_relation_add_remove_columns(target_relation, added, removed) %}
  {% endif %}
  {% for change in schema_changes_dict['new_target_types'] if syncs %}
    {% do alter_column_type(target_relation, change['column_name'], change['new_type']) %}
  {% endfor %}
{% endmacro %}
