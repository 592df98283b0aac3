{# Tests that compare the row counts of two relations, group by group. #}

{% test equal_rowcount(model, compare_model, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_equal_rowcount', 'dbt_utils')(model, compare_model, group_by_columns)) %}
{% endtest %}

{% macro default__test_equal_rowcount(model, compare_model, group_by_columns) %}
  {%- do config(fail_calc='sum(coalesce(diff_count, 0))') %}
  {%- if not execute %}
    {%- do return('') %}
  {%- endif %}
with {{ dbt_utils._counts_side_by_side(
  'final', {'count_a': model, 'count_b': compare_model}, 'id_dbtutils_test_equal_rowcount', group_by_columns,
  also=['abs(count_a - count_b) as diff_count']) }}
select * from final
{% endmacro %}


{% test fewer_rows_than(model, compare_model, group_by_columns=[]) %}
  {% do return(adapter.dispatch('test_fewer_rows_than', 'dbt_utils')(model, compare_model, group_by_columns)) %}
{% endtest %}

{% macro default__test_fewer_rows_than(model, compare_model, group_by_columns) %}
  {%- do config(fail_calc='sum(coalesce(row_count_delta, 0))') %}
with {{ dbt_utils._counts_side_by_side(
  'counts', {'count_our_model': model, 'count_comparison_model': compare_model},
  'id_dbtutils_test_fewer_rows_than', group_by_columns) }},
final as (
  select
    *,
    case
      when count_our_model > count_comparison_model then (count_our_model - count_comparison_model)
      when count_our_model = count_comparison_model then 1
      else 0
    end as row_count_delta
  from counts
)
select * from final
{% endmacro %}


{#
  CTEs `a` and `b` count the rows of the two relations in `counts`, and CTE `name` joins them.
  The column `constant` is always 1, which gives the join a key when there are no groups.
#}
{% macro _counts_side_by_side(name, counts, constant, groups, also=[]) -%}
  {% set keys = [constant] + groups -%}
  {% for count, relation in counts.items() -%}
{{ loop.cycle('a', 'b') }} as (
  select {{ dbt_utils._leading(groups) }}1 as {{ constant }}, count(*) as {{ count }}
  from {{ relation }}
  group by {{ keys | join(', ') }}
),
{% endfor -%}
{{ name }} as (
  select
    {%- for key in keys %}
    a.{{ key }} as {{ key }}_a,
    b.{{ key }} as {{ key }}_b,
    {%- endfor %}
    {{ (counts | list + also) | join(', ') }}
  from a
  full join b
    {%- for key in keys %}
    {{ 'on' if loop.first else 'and' }} a.{{ key }} = b.{{ key }}
    {%- endfor %}
)
{%- endmacro %}
