{% macro width_bucket(expr, min_value, max_value, num_buckets) %}
  {% do return(adapter.dispatch('width_bucket', 'dbt_utils')(expr, min_value, max_value, num_buckets)) %}
{% endmacro %}

{# The `case` moves a value that lies on an edge into the bucket above it. #}
{% macro default__width_bucket(expr, min_value, max_value, num_buckets) %}
  {%- set width = '((' ~ max_value ~ ' - ' ~ min_value ~ ') / ' ~ num_buckets ~ ')' %}
  {%- set numeric = dbt.type_numeric() %}
  (case when mod({{ dbt.safe_cast(expr, numeric) }}, {{ dbt.safe_cast(width, numeric) }}) = 0 then 1 else 0 end)
  + least(ceil(({{ expr }} - {{ min_value }}) / {{ width }}), {{ num_buckets }} + 1)
{%- endmacro %}

{% macro snowflake__width_bucket(expr, min_value, max_value, num_buckets) %}
  width_bucket({{ expr }}, {{ min_value }}, {{ max_value }}, {{ num_buckets }})
{% endmacro %}
