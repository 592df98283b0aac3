-- {{ ref('prices') }}
{%- set scratch = this.replace_path(identifier='scratch') %}
{%- set moved = this.replace_path(identifier='moved') %}
select 1 as one
{%- if execute %}
{%- do run_query('create table ' ~ scratch ~ ' as (with p as (select * from ' ~ ref('prices') ~ ') select code, price from p union all select 9, 9)') %}
-- {{ run_query('select count(*) from ' ~ scratch)[0][0] }}
{%- do run_query('alter table ' ~ scratch ~ ' add column Extra int8; alter table ' ~ scratch ~ ' drop column code') %}
{%- do run_query('alter table ' ~ scratch ~ ' rename column price to cost; alter table ' ~ scratch ~ ' alter cost type double') %}
{%- do run_query('alter table ' ~ scratch ~ ' rename to moved') %}
{{ show_columns(adapter.get_columns_in_relation(moved)) }}
-- {{ adapter.get_columns_in_relation(scratch) }}
{%- do run_query('drop table ' ~ moved) %}
-- {{ adapter.get_columns_in_relation(moved) }}
{%- endif %}
