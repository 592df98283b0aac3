{% if execute %}
{% for section in ['functions', 'groups', 'exposures', 'unit_tests'] %}-- {{ graph[section].keys() | sort }}
{% endfor %}
{%- for node in graph.nodes.values() | selectattr('resource_type', 'eq', 'test') | sort(attribute='name') %}-- {{ node.name }} {{ node.config.enabled }} {{ node.attached_node }} {{ node.column_name }} {{ node.test_metadata }}
{% endfor %}
-- {{ graph.nodes['model.shop.kept_old'].time_spine }} {{ graph.nodes['model.shop.caller'].time_spine }} {{ graph.exposures['exposure.shop.board'].owner }}
{% endif %}select 1
