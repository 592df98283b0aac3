{% test shown(model, value, column_name=none) %}
{{ config(severity='error', tags=['from_macro']) }}
select '{{ value }} {{ value is string }} {{ config.get("severity") }} {{ config.get("store_failures_as") }} {{ config.get("limit") }}
{{ this }} {{ kwargs }} {{ model.identifier }} {{ column_name }}'
{% endtest %}
