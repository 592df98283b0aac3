{% macro hooks(when) %}
  {{ return([
    "create table if not exists {{ this.schema }}." ~ when ~ "_inside (id int)",
    {'sql': "create table if not exists {{ this.schema }}." ~ when ~ "_outside (id int)", 'transaction': false},
    "{{ '' }}",
  ]) }}
{% endmacro %}
