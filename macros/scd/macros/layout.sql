{#
  How a history spells its validity: the names of its meta columns, and the SQL value that ends an
  open row in place of NULL. What `overrides` leaves out comes from `defaults`, then from dbt.
#}
{% macro _layout(overrides, defaults={}) %}
  {% set layout = {
    'valid_from': 'dbt_valid_from',
    'valid_to': 'dbt_valid_to',
    'scd_id': 'dbt_scd_id',
    'updated_at': 'dbt_updated_at',
    'is_deleted': none,
    'valid_to_current': none,
  } %}
  {% for name in overrides if name not in layout %}
    {% do exceptions.raise_compiler_error("scd has no argument '" ~ name ~ "'. The layout arguments are " ~ layout | join(', ')) %}
  {% endfor %}
  {% do layout.update(defaults) %}
  {% do layout.update(overrides) %}
  {% do return(layout) %}
{% endmacro %}

{# The layout of `relation`. If it is a snapshot, its config gives the defaults. #}
{% macro _layout_of(relation, overrides) %}
  {# A test with a `where` gets a subquery in place of the relation. #}
  {% for snapshot in scd._parent_snapshots() if snapshot.relation_name ~ ' ' in relation ~ ' ' %}
    {% do return(scd._layout(overrides, scd._configured_layout(snapshot.config))) %}
  {% endfor %}
  {% do return(scd._layout(overrides)) %}
{% endmacro %}

{% macro _configured_layout(snapshot_config) %}
  {% set names = snapshot_config.get('snapshot_meta_column_names') or {} %}
  {% set layout = {'valid_to_current': snapshot_config.get('dbt_valid_to_current')} %}
  {% for column in ['valid_from', 'valid_to', 'scd_id', 'updated_at'] if names.get('dbt_' ~ column) %}
    {% do layout.update({column: names['dbt_' ~ column]}) %}
  {% endfor %}
  {% if snapshot_config.get('hard_deletes') == 'new_record' %}
    {% do layout.update({'is_deleted': names.get('dbt_is_deleted') or 'dbt_is_deleted'}) %}
  {% endif %}
  {% if snapshot_config.get('strategy') == 'scd.check' and not layout.valid_to_current %}
    {% do layout.update({'valid_to_current': "cast('9999-12-31' as date)"}) %}
  {% endif %}
  {% do return(layout) %}
{% endmacro %}

{# The snapshots that the node being compiled refers to. There is no graph while parsing. #}
{% macro _parent_snapshots() %}
  {% set snapshots = [] %}
  {% for id in (model.get('depends_on', {}).get('nodes', []) if execute else []) if id.startswith('snapshot.') %}
    {% do snapshots.append(graph.nodes[id]) %}
  {% endfor %}
  {% do return(snapshots) %}
{% endmacro %}
