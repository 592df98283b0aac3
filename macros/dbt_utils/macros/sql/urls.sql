{% macro get_url_host(field) %}
  {% do return(adapter.dispatch('get_url_host', 'dbt_utils')(field)) %}
{% endmacro %}

{% macro default__get_url_host(field) %}
  {%- set address = dbt_utils._without_web_scheme(dbt.replace(field, "'android-app://'", "''")) %}
  {{ dbt_utils._before_query_string(dbt.split_part(address, "'/'", 1)) }}
{% endmacro %}


{% macro get_url_path(field) %}
  {% do return(adapter.dispatch('get_url_path', 'dbt_utils')(field)) %}
{% endmacro %}

{% macro default__get_url_path(field) %}
  {%- set address = dbt_utils._without_web_scheme(field) %}
  {%- set path_length -%}
    {{ dbt.length(address) }} - coalesce(nullif({{ dbt.position("'/'", address) }}, 0), {{ dbt.position("'?'", address) }} - 1)
  {%- endset %}
  {{ dbt_utils._before_query_string(dbt.right(address, path_length)) }}
{% endmacro %}


{% macro get_url_parameter(field, url_parameter) %}
  {% do return(adapter.dispatch('get_url_parameter', 'dbt_utils')(field, url_parameter)) %}
{% endmacro %}

{% macro default__get_url_parameter(field, url_parameter) -%}
  {% set after_name = dbt.split_part(field, "'" + url_parameter + "='", 2) -%}
  nullif({{ dbt.split_part(after_name, "'&'", 1) }}, '')
{%- endmacro %}


{% macro _without_web_scheme(url) %}
  {% do return(dbt.replace(dbt.replace(url, "'http://'", "''"), "'https://'", "''")) %}
{% endmacro %}

{% macro _before_query_string(text) %}
  {% do return(dbt.safe_cast(dbt.split_part(text, "'?'", 1), dbt.type_string())) %}
{% endmacro %}
