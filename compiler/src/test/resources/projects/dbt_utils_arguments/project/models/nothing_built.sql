{{ dbt_utils.star(ref('left_side')) }}
{{ dbt_utils.get_filtered_columns_in_relation(ref('left_side')) }}
{{ dbt_utils.get_column_values(ref('left_side'), 'id', default=['fallback']) }}
{{ dbt_utils.union_relations([ref('left_side'), ref('right_side')], source_column_name='origin', where='id > 0') }}
[{{ dbt_utils.unpivot(ref('left_side')) }}]
