{# Running a data test, and keeping its failing rows when asked to. #}

{% materialization test, default %}
  {% set failures = get_limit_subquery_sql(sql, config.get('limit')) %}
  {% set stored = [] %}
  {% if should_store_failures() %}
    {% do stored.append(dbt._store_failures(failures)) %}
    {% set failures = 'select *\nfrom ' ~ stored[0] %}
  {% endif %}
  {% set verdict = get_test_sql(failures, config.get('fail_calc'), config.get('warn_if'), config.get('error_if'), none) %}
  {% do dbt._send(verdict, 'main') %}
  {{ return({'relations': stored}) }}
{% endmaterialization %}

{% macro _store_failures(failures) %}
  {% set type = config.get('store_failures_as') or 'table' %}
  {% if type not in ['table', 'view'] %}
    {% do exceptions.raise_compiler_error("store_failures_as is 'table', 'view' or 'ephemeral', not '" ~ type ~ "'") %}
  {% endif %}
  {% set relation = api.Relation.create(database=database, schema=schema, identifier=model['alias'], type=type) %}
  {% do drop_relation_if_exists(load_cached_relation(relation)) %}
  {% do dbt._send(get_create_sql(relation, failures)) %}
  {% do adapter.commit() %}
  {{ return(relation) }}
{% endmacro %}

{% macro get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) %}
  {{ return(adapter.dispatch('get_test_sql', 'dbt')(main_sql, fail_calc, warn_if, error_if, limit)) }}
{% endmacro %}

{% macro default__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) -%}
select
    {{ fail_calc }} as failures,
    {{ fail_calc }} {{ warn_if }} as should_warn,
    {{ fail_calc }} {{ error_if }} as should_error
from (
{{ main_sql }}
{{ 'limit ' ~ limit if limit is not none }}
) dbt_internal_test
{%- endmacro %}
