{% macro union_relations(relations, column_override=none, include=[], exclude=[],
                         source_column_name='_dbt_source_relation', where=none) %}
  {% do return(adapter.dispatch('union_relations', 'dbt_utils')(
    relations, column_override, include, exclude, source_column_name, where)) %}
{% endmacro %}

{% macro default__union_relations(relations, column_override=none, include=[], exclude=[],
                                  source_column_name='_dbt_source_relation', where=none) %}
  {%- if include and exclude %}
    {%- do exceptions.raise_compiler_error('union_relations takes `include` or `exclude`, not both') %}
  {%- endif %}
  {%- if not execute %}
    {%- do return('') %}
  {%- endif %}

  {%- set branches = [] %}
  {%- for relation in relations %}
    {%- do dbt_utils._require_stored_relation(relation, 'union_relations') %}
    {%- set columns = dbt_utils._pick_columns(adapter.get_columns_in_relation(relation), include, exclude) %}
    {%- do branches.append({'relation': relation, 'columns': columns}) %}
  {%- endfor %}
  {%- set all_columns = dbt_utils._widest_columns(branches | map(attribute='columns')) %}
  {%- if not all_columns and (include or exclude) and flags.WHICH in ['run', 'build'] %}
    {%- do exceptions.raise_compiler_error(
      'union_relations: `include` or `exclude` leaves no column of ' ~ relations | map(attribute='name') | join(', ')) %}
  {%- endif %}

  {%- for branch in branches %}
    {%- set present = branch.columns | map(attribute='column') | list %}
  (
    select
      {%- if source_column_name is not none %}
      cast({{ dbt.string_literal(branch.relation) }} as {{ dbt.type_string() }}) as {{ source_column_name }},
      {%- endif %}
      {%- for name, column in all_columns.items() %}
        {%- set type = (column_override or {}).get(name, column.data_type) %}
      cast({{ adapter.quote(name) if name in present else 'null' }} as {{ type }}) as {{ column.quoted }}{{ ',' if not loop.last }}
      {%- else %}
      {{ '*' if flags.WHICH == 'compile' }} /* union_relations() found no columns */
      {%- endfor %}
    from {{ branch.relation }}
    {%- if where %}
    where {{ where }}
    {%- endif %}
  )
  {{ 'union all' if not loop.last }}
  {%- endfor %}
{%- endmacro %}

{# Each name's first Column, in order of appearance, except that longer text replaces shorter. #}
{% macro _widest_columns(column_lists) %}
  {% set widest = {} %}
  {% for columns in column_lists %}
    {% for column in columns %}
      {% set known = widest.get(column.column) %}
      {% if known is none or (known.is_string() and column.is_string() and column.string_size() > known.string_size()) %}
        {% do widest.update({column.column: column}) %}
      {% endif %}
    {% endfor %}
  {% endfor %}
  {% do return(widest) %}
{% endmacro %}
