{% macro get_incremental_touch_sql(arg_dict) %}
  update {{ arg_dict.target_relation }} set name = '{{ arg_dict | sort | join(' ') }}'
  where {{ arg_dict.unique_key }} in (select {{ arg_dict.dest_columns[0].name }} from {{ arg_dict.temp_relation }})
{% endmacro %}
