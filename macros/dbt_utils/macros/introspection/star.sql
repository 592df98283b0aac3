{% macro get_filtered_columns_in_relation(from, except=[]) %}
  {% do return(adapter.dispatch('get_filtered_columns_in_relation', 'dbt_utils')(from, except)) %}
{% endmacro %}

{% macro default__get_filtered_columns_in_relation(from, except=[]) %}
  {% do dbt_utils._require_stored_relation(from, 'get_filtered_columns_in_relation') %}
  {% set columns = adapter.get_columns_in_relation(from) if execute else [] %}
  {% do return(dbt_utils._pick_columns(columns, drop=except) | map(attribute='column') | list) %}
{% endmacro %}


{% macro star(from, relation_alias=False, except=[], prefix='', suffix='',
              quote_identifiers=True, unquote_aliases=False, rename={}) %}
  {% do return(adapter.dispatch('star', 'dbt_utils')(
    from, relation_alias, except, prefix, suffix, quote_identifiers, unquote_aliases, rename)) %}
{% endmacro %}

{% macro default__star(from, relation_alias=False, except=[], prefix='', suffix='',
                       quote_identifiers=True, unquote_aliases=False, rename={}) %}
  {% do dbt_utils._require_stored_relation(from, 'star') %}
  {% if not execute %}
    {% do return('*') %}
  {% endif %}

  {% set names = dbt_utils.get_filtered_columns_in_relation(from, except) %}
  {% if not names %}
    {# The star keeps compiled SQL parseable before the relation is built. A run must fail instead. #}
    {% do return(('\n* ' if flags.WHICH == 'compile' else '') ~ '/* star() found no columns */') %}
  {% endif %}

  {% set new_names = {} %}
  {% for name, new_name in rename.items() %}
    {% do new_names.update({name | lower: new_name}) %}
  {% endfor %}
  {% set needs_alias = prefix != '' or suffix != '' or (quote_identifiers and unquote_aliases) %}
  {% set items = [] %}
  {% for name in names %}
    {% set item = (relation_alias ~ '.' if relation_alias else '') ~ dbt_utils._quoted_if(quote_identifiers, name) %}
    {% if name | lower in new_names %}
      {% do items.append(item ~ ' as ' ~ new_names[name | lower]) %}
    {% elif needs_alias %}
      {% do items.append(item ~ ' as ' ~ dbt_utils._quoted_if(quote_identifiers and not unquote_aliases, prefix ~ name ~ suffix)) %}
    {% else %}
      {% do items.append(item) %}
    {% endif %}
  {% endfor %}
  {% do return(items | join(',\n  ')) %}
{% endmacro %}
