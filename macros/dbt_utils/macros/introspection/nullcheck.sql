{# A select list that turns the empty strings of text columns into NULL. #}
{% macro nullcheck(cols) %}
  {% do return(adapter.dispatch('nullcheck', 'dbt_utils')(cols)) %}
{% endmacro %}

{% macro default__nullcheck(cols) %}
  {%- for col in cols %}
    {% if col.is_string() %}nullif({{ col.name }}, '') as {% endif %}{{ col.name }}{{ ',' if not loop.last }}
  {%- endfor %}
{%- endmacro %}


{% macro nullcheck_table(relation) %}
  {% do return(adapter.dispatch('nullcheck_table', 'dbt_utils')(relation)) %}
{% endmacro %}

{% macro default__nullcheck_table(relation) %}
  {%- do dbt_utils._require_stored_relation(relation, 'nullcheck_table') %}
  select {{ dbt_utils.nullcheck(adapter.get_columns_in_relation(relation)) }}
  from {{ relation }}
{% endmacro %}
