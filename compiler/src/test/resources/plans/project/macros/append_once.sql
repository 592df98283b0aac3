{# A project's own materialization, made of the built-in macros. #}
{% materialization append_once, default %}
  {% set exists, relation = get_or_create_relation(this.database, this.schema, this.identifier, 'table') %}
  {{ run_hooks(pre_hooks) }}
  {% if exists and not should_full_refresh() %}
    {% set staged = make_temp_relation(relation) %}
    {% do run_query(create_table_as(true, staged, sql)) %}
    {% set columns = adapter.get_columns_in_relation(relation) %}
    {% set build_sql = get_delete_insert_merge_sql(relation, staged, config.require('unique_key'), columns, none) %}
  {% else %}
    {% do drop_relation_if_exists(load_cached_relation(relation)) %}
    {% set build_sql = get_create_table_as_sql(false, relation, sql) %}
  {% endif %}
  {% call statement('main') %}{{ build_sql }}{% endcall %}
  {{ run_hooks(post_hooks) }}
  {% do adapter.commit() %}
  {{ return({'relations': [relation]}) }}
{% endmaterialization %}
