-- {{ ref('prices') }}
select 1 as one
{%- if execute %}
{%- call statement('kinds', fetch_result=true) %}select kind, price, null as nothing from {{ ref('prices') }} order by code{% endcall %}
{%- set result = load_result('kinds') %}
{%- set t = result.table %}
{%- set row = t.rows[0] %}
/* {{ t }} */
-- {{ result.data }} {{ result.response }} {{ load_result('unknown') }}
-- {{ t | length }} {{ t.column_names }} {{ t.columns }} {{ t.rows[1:] }} {{ t[-1] }} {{ t.columns.keys() }} {{ t.rows.keys() }}
-- {{ row.keys() }} {{ row.items() }} {{ row['kind'] }} {{ row.kind }} {{ row[-2] }} {{ row[:1] }} {{ row.get('x', 5) }} {{ 'tea' in row }} {{ 'kind' in row }} {{ row == ['tea', 1.5, none] }}
-- {{ t.columns[0].name }} {{ t.columns['price'].values() }} {{ t.columns.kind.values_distinct() | sort }} {{ t.columns[1].values_sorted() }} {{ t.columns[2].values_without_nulls() }} {{ t.columns[1] | sum }}
-- {{ t.select(['price']).rows }} {{ t.exclude('price').column_names }} {{ t.rename(column_names={'kind': 'k'}).column_names }} {{ t.limit(1).rows }} {{ t.order_by('price', reverse=true).rows[0] }}
-- {{ t | map(attribute='kind') | unique | list }} {% for kind, price, nothing in t %}{{ kind }}={{ price }} {% endfor %}
-- {% for i in range(3) %}{{ adapter.convert_type(t, i) }} {% endfor %}{{ 'rows' if run_query('select 1 where false') else 'no rows' }}
{%- endif %}
