{% if execute %}
{% for table in graph.sources.values() | sort(attribute='name') %}
{{ table.name }} {{ table.freshness }} {{ table.config.freshness }} {{ table.external }}
{% endfor %}
{{ adapter.config.project_name }}
{% endif %}
