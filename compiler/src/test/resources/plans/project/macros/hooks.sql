{% macro hooks(when) %}
  {{ return([
    "create table if not exists {{ this.schema }}." ~ when ~ "_inside (id int)",
    {'sql': "create table if not exists {{ this.schema }}." ~ when ~ "_outside (id int)", 'transaction': false},
    "{{ '' }}",
  ]) }}
{% endmacro %}

{# A hook that shows what dbt's cache says of the node's own relation. #}
{% macro asks(when) %}
  {{ return("create table if not exists dev." ~ when ~ "_{{ is_incremental() }}_{{ load_relation(this) is none }} (id int)") }}
{% endmacro %}
