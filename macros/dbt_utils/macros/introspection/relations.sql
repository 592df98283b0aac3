{% macro get_relations_by_pattern(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {% do return(adapter.dispatch('get_relations_by_pattern', 'dbt_utils')(schema_pattern, table_pattern, exclude, database)) %}
{% endmacro %}

{% macro default__get_relations_by_pattern(schema_pattern, table_pattern, exclude='', database=target.database) %}
  {% do return(dbt_utils._listed_relations(
    database, dbt_utils.get_tables_by_pattern_sql(schema_pattern, table_pattern, exclude, database)) if execute else []) %}
{% endmacro %}


{% macro get_relations_by_prefix(schema, prefix, exclude='', database=target.database) %}
  {% do return(adapter.dispatch('get_relations_by_prefix', 'dbt_utils')(schema, prefix, exclude, database)) %}
{% endmacro %}

{% macro default__get_relations_by_prefix(schema, prefix, exclude='', database=target.database) %}
  {% do return(dbt_utils._listed_relations(
    database, dbt_utils.get_tables_by_prefix_sql(schema, prefix, exclude, database)) if execute else []) %}
{% endmacro %}


{% macro _listed_relations(database, query) %}
  {% set relations = [] %}
  {% for row in dbt_utils._fetch('get_tables', query) %}
    {% do relations.append(api.Relation.create(
      database=database, schema=row.table_schema, identifier=row.table_name, type=row.table_type)) %}
  {% endfor %}
  {% do return(relations) %}
{% endmacro %}
