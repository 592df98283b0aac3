{% materialization incremental, adapter='bigquery' %}
  {% set strategy = dbt_bigquery_validate_get_incremental_strategy(config) %}
  {% set partitioning = dbt._partitioning() %}
  {% set existing = load_relation(this) %}
  {% set relation = this.incorporate(type='table') %}
  {% if partitioning and partitioning.copy_partitions and strategy == 'merge' %}
    {% do exceptions.raise_compiler_error('copy_partitions needs the insert_overwrite or microbatch strategy') %}
  {% endif %}
  {% do run_hooks(pre_hooks) %}

  {% set existing = dbt._make_way_for_table(existing) %}
  {% set staged = make_temp_relation(relation) %}
  {% set rebuilds = existing is none or should_full_refresh() %}
  {# Only a change of columns needs the new rows in a table before the strategy runs. #}
  {% set is_staged = not rebuilds and dbt._on_schema_change() != 'ignore' %}
  {% if rebuilds %}
    {% do dbt._send(bq_create_table_as(partitioning, false, relation, compiled_code), 'main') %}
  {% else %}
    {% if is_staged %}
      {% do dbt._send(bq_create_table_as(partitioning, true, staged, compiled_code), 'create_tmp_relation') %}
    {% endif %}
    {% set columns = dbt._columns_to_write(staged, existing) %}
    {% if partitioning and partitioning.time_ingestion_partitioning %}
      {% set columns = adapter.add_time_ingestion_partition_column(partitioning, columns) %}
    {% endif %}
    {% do dbt._send(bq_generate_incremental_build_sql(
      strategy, staged, relation, compiled_code, config.get('unique_key'), partitioning, config.get('partitions'),
      columns, is_staged, partitioning and partitioning.copy_partitions, dbt._predicates()), 'main') %}
  {% endif %}

  {% set result = dbt._finish_table(relation, existing, rebuilds) %}
  {% do drop_relation_if_exists(staged if is_staged else none) %}
  {{ return(result) }}
{% endmaterialization %}

{% macro dbt_bigquery_validate_get_incremental_strategy(config) %}
  {% set strategy = config.get('incremental_strategy') or 'merge' %}
  {% if strategy not in ['merge', 'insert_overwrite', 'microbatch'] %}
    {% do exceptions.raise_compiler_error("The incremental strategy on bigquery is 'merge', 'insert_overwrite' or 'microbatch', not '" ~ strategy ~ "'") %}
  {% elif strategy == 'microbatch' %}
    {% do bq_validate_microbatch_config(config) %}
  {% endif %}
  {{ return(strategy) }}
{% endmacro %}

{% macro bq_validate_microbatch_config(config) %}
  {% if (config.get('partition_by') or {}).get('granularity') != config.get('batch_size') %}
    {% do exceptions.raise_compiler_error('The microbatch strategy needs a partition_by whose granularity is the batch_size') %}
  {% endif %}
{% endmacro %}

{% macro bq_create_table_as(partition_by, temporary, relation, compiled_code, language='sql') %}
  {% set declaration = declare_dbt_max_partition(this, partition_by, compiled_code, language) %}
  {% set create = create_table_as(temporary, relation, compiled_code, language) %}
  {% if not (partition_by and partition_by.time_ingestion_partitioning) %}
    {{ return(declaration ~ create) }}
  {% endif %}
  {% do dbt._send(create) %}
  {% set insert -%}
{{ dbt._sql_header() }}
insert into {{ relation }} ({{ partition_by.insertable_time_partitioning_field() }}, {{ dbt._column_list(dbt._stored_columns(partition_by, compiled_code)) }})
{{ dbt._new_rows(partition_by, compiled_code) }};
  {%- endset %}
  {{ return(declaration ~ insert) }}
{% endmacro %}

{% macro declare_dbt_max_partition(relation, partition_by, compiled_code, language='sql') -%}
{% if '_dbt_max_partition' in compiled_code and partition_by -%}
declare _dbt_max_partition {{ partition_by.data_type_for_partition() }} default (
    select max({{ partition_by.field }}) from {{ this }}
    where {{ partition_by.field }} is not null
);
{% endif %}
{%- endmacro %}

{# The model's query, or the table that holds its rows, with the ingestion time as a column. #}
{% macro _new_rows(partitioning, sql, staged=none) -%}
{% set time = partitioning.insertable_time_partitioning_field() if partitioning and partitioning.time_ingestion_partitioning else none -%}
{% if staged -%}
select {{ time ~ ', ' if time }}* from {{ staged }}
{%- elif time -%}
{{ wrap_with_time_ingestion_partitioning_sql(partitioning, sql, true) }}
{%- else -%}
{{ sql }}
{%- endif %}
{%- endmacro %}

{% macro wrap_with_time_ingestion_partitioning_sql(partition_by, sql, is_nested) -%}
select timestamp({{ partition_by.field }}) as {{ partition_by.insertable_time_partitioning_field() }}, * except({{ partition_by.field }}) from (
{{ sql }}
){{ ';' if not is_nested }}
{%- endmacro %}

{% macro bq_generate_incremental_build_sql(strategy, tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions, incremental_predicates) %}
  {% if strategy == 'merge' %}
    {{ return(bq_generate_incremental_merge_build_sql(
      tmp_relation, target_relation, sql, unique_key, partition_by, dest_columns, tmp_relation_exists, incremental_predicates)) }}
  {% endif %}
  {% set overwrite = bq_generate_microbatch_build_sql if strategy == 'microbatch' else bq_generate_incremental_insert_overwrite_build_sql %}
  {{ return(overwrite(
    tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions)) }}
{% endmacro %}

{% macro bq_generate_microbatch_build_sql(tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions) %}
  {{ return(bq_insert_overwrite_sql(
    tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions)) }}
{% endmacro %}

{% macro bq_generate_incremental_insert_overwrite_build_sql(tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions) %}
  {% if partition_by is none %}
    {% do exceptions.raise_compiler_error('The insert_overwrite strategy needs partition_by') %}
  {% endif %}
  {{ return(bq_insert_overwrite_sql(
    tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions)) }}
{% endmacro %}

{% macro bq_generate_incremental_merge_build_sql(tmp_relation, target_relation, sql, unique_key, partition_by, dest_columns, tmp_relation_exists, incremental_predicates) %}
  {% set source = '(\n' ~ dbt._new_rows(partition_by, sql, tmp_relation if tmp_relation_exists else none) ~ '\n)' %}
  {% set predicates = dbt._predicate_list(incremental_predicates) + dbt._as_list(predicate_for_avoid_require_partition_filter()) %}
  {{ return(get_merge_sql(target_relation, source, unique_key, dest_columns, predicates)) }}
{% endmacro %}

{# A condition that is always true, for a table that refuses a query with none on its partitions. #}
{% macro predicate_for_avoid_require_partition_filter(target='DBT_INTERNAL_DEST') %}
  {% set partitioning = dbt._partitioning() %}
  {% if not (partitioning and config.get('require_partition_filter')) %}
    {{ return(none) }}
  {% endif %}
  {% set field = partitioning.time_partitioning_field() if partitioning.time_ingestion_partitioning else partitioning.field %}
  {% set column = '`' ~ target ~ '`.`' ~ field ~ '`' %}
  {{ return('(' ~ column ~ ' is null or ' ~ column ~ ' is not null)') }}
{% endmacro %}

{% macro bigquery__get_merge_unique_key_match(source_unique_key, target_unique_key) -%}
  {% if adapter.behavior.enable_truthy_nulls_equals_macro.no_warn -%}
    (({{ source_unique_key }} is null and {{ target_unique_key }} is null) or ({{ source_unique_key }} = {{ target_unique_key }}))
  {%- else -%}
    ({{ source_unique_key }} = {{ target_unique_key }})
  {%- endif %}
{%- endmacro %}

{% macro bq_insert_overwrite_sql(tmp_relation, target_relation, sql, unique_key, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions) %}
  {% if copy_partitions %}
    {% if not tmp_relation_exists %}
      {% set rows = '(\n' ~ sql ~ '\n)' if partitions else sql %}
      {% do dbt._send(bq_create_table_as(partition_by, true, tmp_relation, rows), 'create_tmp_relation_for_copy') %}
    {% endif %}
    {% do dbt._api('copy ' ~ ('the listed partitions' if partitions else 'each partition') ~ ' of ' ~ tmp_relation ~ ' to ' ~ target_relation) %}
    {{ return('drop table if exists ' ~ tmp_relation) }}
  {% elif partitions %}
    {{ return(bq_static_insert_overwrite_sql(
      tmp_relation, target_relation, sql, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions)) }}
  {% endif %}
  {{ return(bq_dynamic_insert_overwrite_sql(
    tmp_relation, target_relation, sql, unique_key, partition_by, dest_columns, tmp_relation_exists, copy_partitions)) }}
{% endmacro %}

{% macro bq_static_insert_overwrite_sql(tmp_relation, target_relation, sql, partition_by, partitions, dest_columns, tmp_relation_exists, copy_partitions) %}
{%- set source = '(\n' ~ dbt._new_rows(partition_by, sql, tmp_relation if tmp_relation_exists else none) ~ '\n)' %}
{%- set is_listed = partition_by.render_wrapped(alias='DBT_INTERNAL_DEST') ~ ' in (' ~ partitions | join(', ') ~ ')' %}
{{ get_insert_overwrite_merge_sql(target_relation, source, dest_columns, [is_listed], include_sql_header=not tmp_relation_exists) | trim }};
{% if tmp_relation_exists %}
drop table if exists {{ tmp_relation }};
{% endif %}
{% endmacro %}

{% macro bq_dynamic_insert_overwrite_sql(tmp_relation, target_relation, sql, unique_key, partition_by, dest_columns, tmp_relation_exists, copy_partitions) %}
{%- set partition = partition_by.time_partitioning_field() if partition_by.time_ingestion_partitioning else partition_by.render_wrapped() %}
{%- set is_staged = partition_by.render_wrapped(alias='DBT_INTERNAL_DEST') ~ ' in unnest(dbt_partitions_for_replacement)' %}
declare dbt_partitions_for_replacement array<{{ partition_by.data_type_for_partition() }}>;
{{ bq_create_table_as(partition_by, true, tmp_relation, sql) if not tmp_relation_exists }}
set (dbt_partitions_for_replacement) = (
    select as struct array_agg(distinct {{ partition }} ignore nulls)
    from {{ tmp_relation }}
);

{{ get_insert_overwrite_merge_sql(target_relation, '(' ~ dbt._new_rows(partition_by, sql, tmp_relation) ~ ')', dest_columns, [is_staged]) | trim }};

drop table if exists {{ tmp_relation }}
{% endmacro %}

{# The fields of a struct change through the API, whether or not other types are kept in step. #}
{% macro bigquery__sync_column_schemas(on_schema_change, target_relation, schema_changes_dict) %}
  {% set retyped = [] %}
  {% for change in schema_changes_dict['new_target_types'] %}
    {% if change['new_type'].upper().startswith(('STRUCT<', 'ARRAY<STRUCT<')) %}
      {% do dbt._api('update the schema of ' ~ target_relation ~ ', changing the fields of ' ~ adapter.quote(change['column_name'])) %}
    {% else %}
      {% do retyped.append(change) %}
    {% endif %}
  {% endfor %}
  {% do dbt.default__sync_column_schemas(on_schema_change, target_relation, dict(schema_changes_dict, new_target_types=retyped)) %}
{% endmacro %}
