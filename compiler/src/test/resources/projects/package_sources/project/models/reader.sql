select * from {{ ref('trucks') }}, {{ ref('people') }}, {{ ref('people', v=9) }}, {{ source('lake', 'clicks') }},
  {{ source('lake', 'views') }}, {{ source('named', 'plain') }}
{% for id, source in (graph.sources or {}) | dictsort %}-- {{ id }} {{ source.relation_name }} {{ source.tags }} {{ source.meta }} {{ source.source_meta }} {{ source.fqn }}
{% endfor %}
