{%- set db = none if target.type == 'spark' else 'Db' %}
{%- set r = api.Relation.create(db, 'Sc', 'Id', 'table') -%}
select 1 as one
-- {{ [r] }} {{ r.path }} {{ r.path.get_lowered_part('schema') }} {{ r.quote_policy.get_part('schema') }} {{ r.path['schema'] }}
-- {{ r.Table }} {{ r.View }} {{ r.CTE }} {{ r.MaterializedView }} {{ api.Relation.External }} {{ r.get_relation_type.View }}
-- {{ r.information_schema() }} {{ r.information_schema('tables') }} {{ r.information_schema('SCHEMATA') }} {{ r.information_schema('__TABLES__') }}
-- {{ [r.information_schema_only()] }} {{ r.information_schema().replace(information_schema_view='COLUMNS') }} {{ api.Relation.create(none, 's').information_schema('x') }}
-- {{ r.without_identifier().identifier }} {{ r.incorporate(path={'database': none}) }} {{ r.incorporate(identifier='passed over') }} {{ r.replace(type='view').type }}
-- {{ r == r.incorporate(type='view') }} {{ r == r.quote(true, true, false) }} {{ r == r | string }} {{ r == r.incorporate(path={}) }} {{ r == r.incorporate(limit=none) }} {{ r in [r.include()] }}
-- {{ r.incorporate(dbt_created=true).quote(identifier=false).matches(identifier='id') }} {{ r.matches(schema='Sc', database='x') }}
-- {{ api.Relation.create(schema='', identifier='a"`') }} [{{ api.Relation.create() }}] {{ api.Relation.create(identifier=3) }} {{ r.quoted('a"b') }}
-- {{ r.can_be_renamed }} {{ r.can_be_replaced }} {{ r.incorporate(type='view').can_be_renamed }} {{ r.is_materialized_view }} {{ r.relation_max_name_length is defined }}
-- {{ r['schema'] }} {{ r.get('schema') }} {{ r.get('nothing', 1) }} {{ r.get('metadata') }} {{ 'schema' in r }} {{ r.project is defined }} {{ r.catalog }}
-- {{ r.incorporate(limit=0) }} {{ r.incorporate(limit=5) }} {{ r.incorporate(limit=5).render() }}
-- {{ api.Relation.scd_args('a', 'u') }} {{ r.scd_args(['a', 'b'], 'u') }} {{ api.Relation.add_ephemeral_prefix('a') }}
-- {{ api.Relation.create(db, 's', 't', include_policy={'schema': false}, quote_policy=r.quote(true, false, true).quote_policy.to_dict()) }}
-- {{ r.to_dict().path }} {{ r.to_dict().quote_policy }} {{ r.incorporate(external='read(x)') }}
{%- if target.type == 'snowflake' %}
-- {{ r.as_case_sensitive() }} [{{ r.get_ddl_prefix_for_alter() }}] {{ r.incorporate(table_format='ICEBERG').is_iceberg_format }} {{ r.DynamicTable }} {{ r.needs_to_drop(r.incorporate(type='view')) }}
{%- endif %}
-- {{ adapter.type() }} {{ adapter.quote('a"b`c') }} {{ adapter.quote_as_configured('x', 'schema') }} {{ adapter.quote_as_configured('x', 'column') }}
-- {% for config in [none, true, false] %}{{ adapter.quote_seed_column('a', config) }} {% endfor %}{{ adapter.Relation.create(identifier='t') }}
