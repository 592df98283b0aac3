{% macro pivot(column, values, alias=True, agg='sum', cmp='=', prefix='', suffix='',
               then_value=1, else_value=0, quote_identifiers=True, distinct=False) %}
  {% do return(adapter.dispatch('pivot', 'dbt_utils')(
    column, values, alias, agg, cmp, prefix, suffix, then_value, else_value, quote_identifiers, distinct)) %}
{% endmacro %}

{% macro default__pivot(column, values, alias=True, agg='sum', cmp='=', prefix='', suffix='',
                        then_value=1, else_value=0, quote_identifiers=True, distinct=False) %}
  {%- for value in values %}
    {%- set name = prefix ~ value ~ suffix %}
  {{ agg }}({{ 'distinct ' if distinct -}}
    case when {{ column }} {{ cmp }} '{{ dbt.escape_single_quotes(value) }}' then {{ then_value }} else {{ else_value }} end)
    {%- if alias %} as {{ adapter.quote(name) if quote_identifiers else dbt_utils.slugify(name) }}{% endif %}
    {{- ',' if not loop.last }}
  {%- endfor %}
{% endmacro %}
