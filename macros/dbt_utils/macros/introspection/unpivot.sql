{% macro unpivot(relation=none, cast_to='varchar', exclude=none, remove=none,
                 field_name='field_name', value_name='value', quote_identifiers=False) %}
  {% do return(adapter.dispatch('unpivot', 'dbt_utils')(
    relation, cast_to, exclude, remove, field_name, value_name, quote_identifiers)) %}
{% endmacro %}

{% macro default__unpivot(relation=none, cast_to='varchar', exclude=none, remove=none,
                          field_name='field_name', value_name='value', quote_identifiers=False) %}
  {%- do dbt_utils._require_stored_relation(relation, 'unpivot') %}
  {%- set carried = (exclude or []) | list %}
  {%- for column in dbt_utils._pick_columns(adapter.get_columns_in_relation(relation), drop=carried + (remove or []) | list) %}
    {%- set value = dbt_utils._quoted_if(quote_identifiers, column.column) %}
  select
    {%- for name in carried %}
    {{ dbt_utils._quoted_if(quote_identifiers, name) }},
    {%- endfor %}
    cast('{{ column.column }}' as {{ dbt.type_string() }}) as {{ dbt_utils._quoted_if(quote_identifiers, field_name) }},
    cast({{ dbt.cast_bool_to_text(value) if column.data_type == 'boolean' else value }} as {{ cast_to }})
      as {{ dbt_utils._quoted_if(quote_identifiers, value_name) }}
  from {{ relation }}
  {{ 'union all' if not loop.last }}
  {%- endfor %}
{%- endmacro %}
