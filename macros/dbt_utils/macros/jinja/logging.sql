{% macro pretty_time(format='%H:%M:%S') %}
  {% do return(adapter.dispatch('pretty_time', 'dbt_utils')(format)) %}
{% endmacro %}

{% macro default__pretty_time(format='%H:%M:%S') %}
  {% do return(modules.datetime.datetime.now().strftime(format)) %}
{% endmacro %}


{% macro pretty_log_format(message) %}
  {% do return(adapter.dispatch('pretty_log_format', 'dbt_utils')(message)) %}
{% endmacro %}

{% macro default__pretty_log_format(message) -%}
  {{ dbt_utils.pretty_time() }} + {{ message }}
{%- endmacro %}


{% macro log_info(message) %}
  {% do return(adapter.dispatch('log_info', 'dbt_utils')(message)) %}
{% endmacro %}

{% macro default__log_info(message) %}
  {% do log(dbt_utils.pretty_log_format(message), info=true) %}
{% endmacro %}
