-- {{ ref('cells') }} {{ ref('picked') }} {{ ref('computed') }}
select 1 as one
{%- if execute %}
{%- for row in run_query('select * exclude (iso) from ' ~ ref('cells')) %}
-- {{ row.values() }}
{%- endfor %}
-- {{ run_query('select list, nested, third, subtotal, total from ' ~ ref('computed') ~ ' order by code').rows[0].values() }}
-- {{ run_query('select picked.kind, sum(doubled) from dev.picked group by 1 order by 1;').rows }}
-- {{ run_query('select * from ' ~ ref('picked') ~ ' where false').column_names }} {{ run_query('select count(*) from ' ~ ref('picked') ~ ' where 1 = 0')[0][0] }}
-- {{ run_query("select 7 / 2, 7 // 2, 1.1::float, time '01:02:03', 1 as a, 2 as a, 'a;b' -- ;").rows[0].items() }}
-- {{ run_query("select table_name, table_type from information_schema.tables where table_name like 'p%d' order by 1").rows }}
-- {{ run_query("select column_name, data_type from information_schema.columns where table_name = 'prices' order by ordinal_position").rows }}
{%- endif %}
