{% macro pivot(column, values, alias=True, agg='sum', cmp='=', prefix='', suffix='',
               then_value=1, else_value=0, quote_identifiers=True, distinct=False) %}
  {% do return(adapter.dispatch('pivot', 'dbt_utils')(
    column, values, alias, agg, cmp, prefix, suffix, then_value, else_value, quote_identifiers, distinct)) %}
{% endmacro %}

{#
  The white space is dbt_utils' to the byte. Some dialects write a quote in a value as \', and tools
  that compare SQL without knowing that take what follows for a string.
#}
{% macro default__pivot(column, values, alias=True, agg='sum', cmp='=', prefix='', suffix='',
                        then_value=1, else_value=0, quote_identifiers=True, distinct=False) %}
  {% for value in values %}
    {{ agg }}(
      {{ ' distinct ' if distinct }}
      case
      when {{ column }} {{ cmp }} '{{ dbt.escape_single_quotes(value) }}'
        then {{ then_value }}
      else {{ else_value }}
      end
    )
    {{ dbt_utils._pivot_alias(prefix ~ value ~ suffix, quote_identifiers) if alias }}
    {{ ',' if not loop.last }}
  {% endfor %}
{% endmacro %}

{% macro _pivot_alias(name, quoted) %}
  {% set alias = '    as ' ~ adapter.quote(name) if quoted else 'as ' ~ dbt_utils.slugify(name) %}
  {% do return('\n      \n        ' ~ alias ~ '\n      \n    ') %}
{% endmacro %}
