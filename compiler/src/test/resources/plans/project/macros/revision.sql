{% macro snapshot_revision_strategy(node, snapshotted_rel, current_rel, model_config, target_exists) %}
  {{ return({
    'unique_key': model_config['unique_key'],
    'updated_at': snapshot_get_time(),
    'row_changed': current_rel ~ '.name > ' ~ snapshotted_rel ~ '.name',
    'scd_id': snapshot_hash_arguments(['id', 'name']),
    'invalidate_hard_deletes': true,
  }) }}
{% endmacro %}
